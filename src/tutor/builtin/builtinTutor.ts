import { guard } from "../../guard/guard";
import type { GuardContext } from "../../guard/types";
import type { CheckFailure } from "../completion/checkReport";
import { conceptOfError } from "../model/conceptIds";
import type { Rung } from "../model/decision";
import type { ErrorKind } from "../runs/errorKinds";
import { isRequest, type Anchor, type Trigger } from "../state/events";
import { wasAsked } from "../dialogue/objections";
import { saysDontKnow } from "../dialogue/learnerIntent";
import type { PageName } from "../handbook/pagesOnOffer";
import { hasFailed, unansweredWords, type SessionRecord } from "../state/record";
import type { RunInput } from "../steps/format";
import type { RecordedRun } from "../steps/run";
import { allowsRung, type TeachingRules } from "../rules";
import { classifyMessage } from "../runs/recogniseError";
import { allDifferences, formatSentence, type FormatDifference } from "../runs/formatDifferences";
import { formatDifferencesShown } from "../runs/shownComparisons";
import { persistentError, type Snapshot } from "../state/sessionFiles";
import { sourceTokens } from "../source/tokens";
import { causeOf } from "./errorCauses";
import * as bank from "./questions";
import { respond } from "./respond";

/** Why the built-in tutor takes one turn from a model that is otherwise answering. */
export type StandIn = "blocked" | "unusable";

export interface BuiltinView {
  record: SessionRecord;
  snapshot: Snapshot;
  trigger: Trigger;
  outdated: { run: boolean; checks: boolean };
  guardContext: GuardContext;
  rules: TeachingRules;
  standingIn: StandIn | undefined;
  /** A question on a recorded run of the code as it stands. */
  prediction: string | undefined;
  canRecord: boolean;
  /** A recorded run of the code as it stands. */
  run: RecordedRun | undefined;
  pages: { forWords?: PageName; near: PageName[]; forError?: PageName; helpful?: PageName };
}

export interface BuiltinTurn {
  reply?: string;
  question?: string;
  anchor?: Anchor;
  rung?: Rung;
  concept?: string;
  page?: PageName;
  general?: boolean;
  input?: RunInput;
  /** The reply tells what a recorded run did, which may answer an open prediction. */
  tellsOfRun?: boolean;
  /** Parts of the learner's message that belong in their plan. */
  planSteps?: string[];
}

interface Trouble {
  kind: ErrorKind;
  message: string;
  path?: string;
  line?: number;
}

const longestQuote = 60;
const questionsBeforePage = 3;
/** A function with nothing in it yet. */
const stub = /\)[^\n:]{0,40}:\s{1,40}(?:pass|\.\.\.)$|\) ?\{\s{0,40}\}|NotImplemented|todo!\(/m;

/** Answers requests and errors that persist. It cannot read code, so it never judges completion. */
export function builtinTurn(view: BuiltinView): BuiltinTurn | undefined {
  const requested = isRequest(view.trigger);
  if (!requested && (view.record.question || !troublePersists(view))) return undefined;

  const { final, ...response } = requested ? respond(view) : {};
  if (final) return response;
  const differences = formatOnly(view);
  if (differences) {
    // Tracing a program whose result is right would teach nothing.
    const onFormat = firstNew(bank.formatQuestions, view);
    const ending = !onFormat && bank.replies.exhausted;
    const reply = [response.reply, formatSentence(differences), ending].filter(Boolean).join(" ");
    return requested || onFormat ? { ...response, ...onFormat, reply } : undefined;
  }
  const asking = nextQuestion(view, response.planSteps !== undefined);
  if (!requested) return asking;
  if (response.page) return { ...response, ...asking };
  const hasAskedEnough = !asking || view.record.obstacle.rungs.length >= questionsBeforePage;
  const page = hasAskedEnough ? view.pages.helpful : undefined;
  const ending = page ? bank.replies.pageMayHelp : !asking && bank.replies.exhausted;
  const reply = [response.reply, ending].filter(Boolean).join(" ") || undefined;
  return { ...response, ...asking, reply, page };
}

function nextQuestion(view: BuiltinView, justPlanned: boolean): BuiltinTurn | undefined {
  const trouble = currentTrouble(view);
  const place = lineToAskAbout(trouble, view.snapshot);
  const paths = view.snapshot.files.map(({ path }) => path);
  const cause = trouble && causeOf(trouble.message, paths);
  const concept = cause ? cause.concept : trouble && conceptOfError[trouble.kind];
  const onError = trouble && (cause?.questions ?? bank.errorQuestions[trouble.kind]);
  if (view.prediction && !view.record.wantsSmallerStep) return { question: view.prediction };
  const turn = firstNew(steps(view, onError, justPlanned), view, place?.names);
  return turn && { ...turn, concept, anchor: place?.anchor };
}

/** The first question that may be asked and has not been. `lineNames` can stand for `{line}`. */
function firstNew(
  candidates: readonly bank.Step[],
  view: BuiltinView,
  lineNames: readonly string[] = [],
): BuiltinTurn | undefined {
  for (const [rung, template] of candidates) {
    if (!allowsRung(view.rules, rung)) continue;
    const names = template.includes("{line}") ? lineNames : [""];
    const wordings = names.map((name) => template.replace("{line}", () => name));
    if (wordings.some((wording) => wasAsked(wording, view.record))) continue;
    const question = wordings.find((wording) => guard(wording, view.guardContext).allowed);
    if (question) return { question, rung };
  }
  return undefined;
}

function formatOnly(view: BuiltinView): FormatDifference[] | undefined {
  const { record, snapshot, outdated } = view;
  const trouble = currentTrouble(view);
  if (trouble && trouble.kind !== "assertion") return undefined;
  const failures = outdated.checks ? [] : (record.checks?.report.failures ?? []);
  if (failures.length > 0) return allDifferences(failures);
  return record.run && !outdated.run
    ? formatDifferencesShown(record.run.output, snapshot.focus.text)
    : undefined;
}

export function predictionQuestion({ input, inputKind }: CheckFailure): string {
  const shown = input.trim().replaceAll("`", "'").replaceAll("\n", " ⏎ ").slice(0, 120);
  if (inputKind === "call") return `Tracing your code by hand, what does \`${shown}\` give?`;
  if (inputKind === "result")
    return `Step by step and with the units, how do you get to \`${shown}\`?`;
  if (inputKind === "test-name")
    return `What does your code do, step by step, in the test named \`${shown}\`?`;
  const given = shown ? `for the input \`${shown}\`` : "when there is no input";
  return `Tracing your code by hand, what does it print ${given}?`;
}

function troublePersists({ record, snapshot, trigger }: BuiltinView): boolean {
  if (trigger !== "run") return persistentError(snapshot) !== undefined;
  return (
    (hasFailed(record.run) && (record.run?.repeats ?? 0) > 0) || (record.checks?.failures ?? 0) > 1
  );
}

function currentTrouble({ record, snapshot, outdated }: BuiltinView): Trouble | undefined {
  if (record.run?.error && !outdated.run) return record.run.error;
  if (record.checks?.error?.line && !outdated.checks) return record.checks.error;
  const diagnostic =
    persistentError(snapshot) ??
    snapshot.focus.diagnostics
      .map((it) => ({ ...it, path: snapshot.focus.path }))
      .find(({ severity }) => severity === "error");
  return diagnostic && { ...diagnostic, kind: classifyMessage(diagnostic.message) };
}

function steps(
  { record, snapshot }: BuiltinView,
  onError: readonly bank.Step[] | undefined,
  justPlanned: boolean,
): bank.Step[] {
  const report = record.checks?.failures ? record.checks.report : undefined;
  const { text, language } = snapshot.focus;
  const hasCode =
    !stub.test(text) && sourceTokens(text, language).some(({ kind }) => kind !== "comment");
  const step = justPlanned ? 1 : record.plan.findIndex(({ done }) => !done) + 1;
  const wantsSmaller = record.wantsSmallerStep ?? saysDontKnow(unansweredWords(record) ?? "");
  return [
    ...(wantsSmaller && hasCode ? bank.smallerQuestions : []),
    ...(onError ? [...onError, ...bank.anyErrorQuestions] : []),
    ...((report && bank.outcomeQuestions[report.outcome]) ?? []),
    ...(hasCode ? (report?.failures ?? []) : [])
      .filter(({ differsOnlyIn }) => !differsOnlyIn)
      .map((failure): bank.Step => ["trace", predictionQuestion(failure)]),
    ...(hasCode && record.run && !onError && !report
      ? [["orient", bank.inputQuestion] as const]
      : []),
    ...(record.mode === "explore" ? bank.exploringQuestions : []),
    ...(step > 0 ? bank.stepQuestions : []).map(([rung, question]): bank.Step => [
      rung,
      question.replace("{step}", String(step)),
    ]),
    ...(record.mode === "task" && !hasCode
      ? [...bank.startingQuestions, ...bank.planQuestions]
      : []),
    ...(record.mode === "task" ? [...bank.taskQuestions, ...bank.startingQuestions] : []),
  ];
}

/** The line that an error points at, and the ways to name it, best first. With no error, none is named. */
function lineToAskAbout(
  trouble: Trouble | undefined,
  snapshot: Snapshot,
): { anchor: Anchor; names: string[] } | undefined {
  const { line, path } = trouble ?? {};
  const file = snapshot.files.find((it) => it.path === path);
  if (!line || !file) return undefined;
  const text = file.text.split("\n")[line - 1]?.trim();
  if (text === undefined) return undefined;
  const quotable = /\p{L}/u.test(text) && text.length <= longestQuote && !text.includes("`");
  return {
    anchor: { path: file.path, start: line, end: line },
    names: [...(quotable ? [`line ${line} (\`${text}\`)`] : []), `line ${line}`],
  };
}
