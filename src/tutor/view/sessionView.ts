import { canReveal, offeredActions, type ActionKind } from "../actions";
import { followAnchor } from "../source/anchors";
import type { CheckReport } from "../completion/checkReport";
import type { Rung } from "../model/decision";
import type { PageName } from "../handbook/pagesOnOffer";
import type { RunInput } from "../steps/format";
import type { StepperView } from "../steps/stepper";
import type { FileIdentity, PlanStep } from "../state/events";
import type { ModelFailure, Provider } from "../model/model";
import { tutorTurns, type DialogueTurn, type Phase, type SessionRecord } from "../state/record";
import type { ReferenceState } from "../completion/reference";
import type { SessionState } from "../state/sessionContext";
import { hasChangedSinceCompletion } from "../completion/changedSince";
import { lastRunText } from "./lastRun";
import {
  isDoneDespiteRun,
  lowAllowanceStatus,
  outageLabels,
  statusOf,
  type Status,
} from "./status";
import type { TaskOffer } from "../task/foundTasks";
import { clip } from "../text/clip";

/** A place in a document as it is now. Lines count from 1; columns from 0, in UTF-16 units. */
export interface Cue {
  uri: string;
  path: string;
  start: number;
  end: number;
  point?: { line: number; from: number; to: number };
}

/** The code around a cue, for a front end that has no editor. */
export interface Excerpt {
  firstLine: number;
  lines: string[];
}

/** All that a surface may show of a tutoring session. */
export interface SessionView {
  id: string;
  phase: Phase;
  mode: SessionRecord["mode"];
  status: Status;
  /** What the learner can do now. A front end shows a control for these alone. */
  actions: ActionKind[];
  task?: string;
  /** What the learner is asked to confirm: the first of `taskOffers`, or the model's suggestion. */
  proposal?: string;
  /** While a task is needed and one was found in a file: all that they can choose from. */
  taskOffers?: TaskOffer[];
  /** While a task is needed: why a document that might hold it could not be read. */
  taskProblems?: string[];
  files: FileIdentity[];
  tutor: { provider: Provider; name: string };
  outage?: ModelFailure & { label: string; until: number; retrying: boolean };
  /** While revisions go unseen to save the allowance. It stays when a question takes the status. */
  lowAllowance?: Status & { resetsAt?: number };
  question?: { id: number; text: string; rung?: Rung; cue?: Cue; excerpt?: Excerpt };
  dialogue: DialogueTurn[];
  /** The learner is waiting for an answer. */
  answering: boolean;
  /** The Markdown of each page that the dialogue shows, by id. */
  pages: Record<string, string>;
  /** The page on the last run's error. The action `page` shows it. */
  errorPage?: PageName;
  plan: PlanStep[];
  stepper?: StepperView;
  /** What the action `watch` runs the program on, unless it is given another input. */
  watchInput?: RunInput;
  checks: { on: boolean; running: boolean; report?: CheckReport };
  /** How the last run that was read ended, in a sentence. */
  lastRun?: string;
  /** What the task was completed on. It stays when the code changes afterwards. */
  completion?: NonNullable<SessionRecord["completion"]>;
  /** Why the completion must not be shown as a success of the code as it stands. */
  completionDoubt?: "code-changed" | "run-failed";
  assisted: boolean;
  /** Whether there is a model to write a reference, and no rule against showing one. */
  canReveal: boolean;
  reference?: ReferenceState & { ownCode: string };
}

const excerptLines = 8;
const excerptWidth = 200;
const pageGone = "This page is no longer in the handbook.";
const shownCode = 20_000;

export function viewOf(state: SessionState): SessionView {
  const { record, reference, model, outage } = state;
  const turn = record.question?.turn;
  const cue = cueOf(state);
  const actions = offeredActions(state);
  return {
    id: record.id,
    phase: record.phase,
    mode: record.mode,
    status: statusOf(state),
    actions,
    task: record.task?.text,
    ...taskChoice(state),
    files: record.files,
    tutor: { provider: model?.provider ?? "builtin", name: model?.name ?? "Built-in tutor" },
    outage: outage && {
      ...outage.failure,
      label: outageLabels[outage.failure.kind],
      until: outage.until,
      retrying: outage.retrying,
    },
    lowAllowance:
      state.lowAllowance && !outage && record.phase === "active"
        ? { ...lowAllowanceStatus, resetsAt: state.lowAllowance.resetsAt }
        : undefined,
    question: turn && {
      id: turn.id,
      text: turn.question ?? "",
      rung: turn.rung,
      cue,
      excerpt: cue && excerptAt(cue, state.textOf(cue.path)),
    },
    dialogue: record.dialogue.slice(),
    answering: state.answering,
    pages: Object.fromEntries(
      tutorTurns(record).flatMap(({ page }) =>
        page ? [[page.id, state.handbook.page(page.id)?.body ?? pageGone]] : [],
      ),
    ),
    errorPage: actions.includes("page") ? state.errorPage : undefined,
    plan: record.plan,
    stepper: state.stepper,
    watchInput: state.suggestedInput,
    checks: { ...state.checks, report: record.checks?.report },
    lastRun: lastRunText(record),
    completion: record.completion,
    completionDoubt: completionDoubt(state),
    assisted: record.assisted,
    canReveal: canReveal(state),
    reference: reference && {
      ...reference,
      ownCode: clip(state.textOf(record.files[0]?.path ?? ""), shownCode),
    },
  };
}

function completionDoubt(state: SessionState): SessionView["completionDoubt"] {
  if (hasChangedSinceCompletion(state)) return "code-changed";
  return isDoneDespiteRun(state.record) ? "run-failed" : undefined;
}

function taskChoice({
  record: { phase, proposal },
  foundTasks: { likely, unlikely, problems },
}: SessionState): Pick<SessionView, "proposal" | "taskOffers" | "taskProblems"> {
  if (phase !== "confirming") return { proposal };
  const taskProblems = problems.length > 0 ? problems : undefined;
  if (likely.length + unlikely.length === 0) return { proposal, taskProblems };
  const suggested = proposal
    ? [{ text: proposal, origin: "the model's reading of your code" }]
    : [];
  const taskOffers = [...likely, ...suggested, ...unlikely];
  return { proposal: taskOffers[0]?.text, taskOffers, taskProblems };
}

function cueOf(state: SessionState): Cue | undefined {
  const { record } = state;
  const anchor = record.question?.turn.anchor;
  const file = record.files.find(({ path }) => path === anchor?.path);
  if (!record.question || !anchor || !file || state.oversized) return undefined;
  const text = state.textOf(file.path);
  const now = followAnchor(anchor, record.question.code, text)?.anchor;
  if (!now) return undefined;

  const { start, end, point } = now;
  const lines = point ? text.split("\n").slice(start - 1, end) : [];
  const offset = lines.findIndex((line) => line.includes(point ?? ""));
  const from = lines[offset]?.indexOf(point ?? "");
  return {
    uri: file.uri,
    path: file.path,
    start,
    end,
    point:
      point && from !== undefined
        ? { line: start + offset, from, to: from + point.length }
        : undefined,
  };
}

function excerptAt({ start, end }: Cue, text: string): Excerpt {
  const firstLine = Math.max(1, start - 1);
  const lines = text
    .trimEnd()
    .split("\n")
    .slice(firstLine - 1, end + 1);
  return { firstLine, lines: lines.slice(0, excerptLines).map((it) => clip(it, excerptWidth)) };
}
