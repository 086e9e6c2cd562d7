import { isRequest, type Trigger } from "../state/events";
import { limits } from "../limits";
import type { Preferences } from "../preferences";
import {
  tutorTurns,
  unansweredWords,
  type DialogueTurn,
  type SessionRecord,
  type TutorTurn,
} from "../state/record";
import type { TeachingRules } from "../rules";
import { formatDifferencesShown } from "../runs/shownComparisons";
import type { FileState, Snapshot } from "../state/sessionFiles";
import type { UnreadMessage } from "../state/unreadMessages";
import { shortenTask } from "../task/shorten";
import { clip, clipStart } from "../text/clip";
import { followAnchor, textIn } from "../source/anchors";
import { compactDiff } from "../source/compactDiff";
import { excerpt, numbered } from "../source/excerpt";
import { isEcho } from "../text/likeness";
import { maskSecrets } from "../source/secrets";
import { wordsOfTurn } from "../dialogue/turnText";

/** In characters, at full scale. */
const budget = {
  mainFile: 8_000,
  otherFiles: 6_000,
  diff: 2_500,
  output: 2_000,
  earlierDiff: 300,
  turn: 600,
  unread: 8_000,
  short: 200,
};
const recentTurns = 8;
const mostUnread = 30;
const earlierQuestions = 8;
const recentLooks = 4;
/** A task or a debugger may print to a terminal that cannot be read. */
const seesOutput = new Set(["terminal", "notebook"]);

export interface PacketSource {
  record: SessionRecord;
  snapshot: Snapshot;
  /** What the model saw last, by path. */
  previous: ReadonlyMap<string, string>;
  trigger: Trigger;
  preferences: Preferences;
  rules: TeachingRules;
  /** The learner has gone back and forth between versions. */
  circling: boolean;
  /** Whether the code has changed since the last run, and since the last checks. */
  outdated: { run: boolean; checks: boolean };
  now: number;
  /** Below 1 for a model with a small context window. */
  scale: number;
}

export type Packet = Record<string, unknown> & { diff: string };

/** Steady parts come first, so that providers can cache them. Undefined parts are not sent. */
export function buildPacket(source: PacketSource): Packet {
  const { record, snapshot, trigger, preferences, scale } = source;
  const changes = snapshot.files.map((file) => changesIn(file, source.previous));
  const diff = changes.flatMap(({ file, diff: { text } }) =>
    text ? [`# ${file.path}\n${text}`] : [],
  );
  return {
    tone: preferences.tone,
    experience: preferences.experience,
    courseRules: courseRules(source.rules),
    mode: record.mode,
    task: taskFor(record, scale),
    files: changes.map(({ file, masked, diff: { lines } }, index) => ({
      path: file.path,
      language: file.language,
      code: numbered(
        excerpt(masked, centres(file, lines, record), fileBudget(index, changes.length) * scale),
      ),
      diagnostics: nonEmpty(
        file.diagnostics.map((it) => ({ ...it, message: bounded(it.message, budget.short) })),
      ),
    })),
    diff: clip(diff.join("\n"), budget.diff * scale),
    ...evidence(source),
    ...history(source),
    plan: nonEmpty(
      record.plan.map(
        ({ text, done }) => `${done ? "[done] " : ""}${bounded(text, budget.short * scale)}`,
      ),
    ),
    wantsSmallerStep: record.wantsSmallerStep,
    trigger,
    helpRequested: isRequest(trigger),
  };
}

/** The task and code alone, for the calls that are not assessments. */
export function briefPacket(record: SessionRecord, snapshot: Snapshot, scale: number): object {
  return {
    task: taskFor(record, scale),
    files: snapshot.files.map(({ path, language, text, focusLine }, index, all) => ({
      path,
      language,
      code: numbered(
        excerpt(maskSecrets(text), [focusLine], fileBudget(index, all.length) * scale),
      ),
    })),
  };
}

/** Masking comes first, since clipping could cut a secret into something unrecognisable. */
export function bounded(text: string, max: number): string {
  return clip(maskSecrets(text), max);
}

/** Spelled out here, so that learners without a course are sent no instructions about one. */
function courseRules({ highestRung, notYetTaught }: TeachingRules): object | undefined {
  if (!highestRung && notYetTaught.length === 0) return undefined;
  const avoid = bounded(notYetTaught.join(", "), budget.turn) || undefined;
  return {
    highestRungAllowed: highestRung,
    explainNoConceptsOnlySetUp: (highestRung && highestRung !== "explain") || undefined,
    notYetTaughtSoDoNotLeadTo: avoid,
  };
}

function fileBudget(index: number, files: number): number {
  return index === 0 ? budget.mainFile : budget.otherFiles / (files - 1);
}

function changesIn(
  file: FileState,
  previous: ReadonlyMap<string, string>,
): { file: FileState; masked: string; diff: ReturnType<typeof compactDiff> } {
  const masked = maskSecrets(file.text);
  // Against an empty file, a diff would only say everything twice.
  const before = previous.get(file.path) || file.text;
  return {
    file,
    masked,
    diff: compactDiff(before === file.text ? masked : maskSecrets(before), masked),
  };
}

function centres(file: FileState, changed: number[], record: SessionRecord): number[] {
  const error = record.run?.error;
  const anchor = record.question?.turn.anchor;
  return [
    file.focusLine,
    ...(error?.path === file.path && error.line ? [error.line] : []),
    ...(anchor?.path === file.path ? [anchor.start] : []),
    ...changed,
  ];
}

function evidence({ record, snapshot, outdated, scale }: PacketSource): object {
  const { run, checks } = record;
  const tail = (output: string): string => clipStart(maskSecrets(output), budget.output * scale);
  return {
    run: run && {
      exitCode: run.exitCode,
      output:
        tail(run.output) || (seesOutput.has(run.source) ? "[nothing printed]" : "[not captured]"),
      errorAt: run.error?.line && `${run.error.path}:${run.error.line}`,
      differsOnlyIn: formatDifferencesShown(run.output, snapshot.focus.text),
      timesInARow: run.repeats + 1,
      codeChangedSince: outdated.run,
    },
    checks: checks && {
      source: checks.report.source,
      outcome: checks.report.outcome,
      counts: checks.report.counts,
      failures: checks.report.failures.slice(0, 3).map(({ input, actual, differsOnlyIn }) => ({
        input: bounded(input, budget.short),
        actual: actual && bounded(actual, budget.short),
        differsOnlyIn,
      })),
      output: tail(checks.report.output),
      codeChangedSince: outdated.checks,
    },
  };
}

function history({ record, snapshot, circling, now, scale }: PacketSource): object {
  const turns = Math.ceil(recentTurns * scale);
  const older = record.dialogue.slice(0, -turns).filter((turn) => turn.role === "tutor");
  const words = unansweredWords(record);
  const looks = record.trace.filter(({ purpose, decision }) => purpose === "assess" && decision);
  const echoes = words && tutorTurns(record).some((turn) => isEcho(words, wordsOfTurn(turn)));
  return {
    earlierLooks: nonEmpty(
      looks.slice(-Math.ceil(recentLooks * scale)).map(({ time, trigger, decision, diff }) => ({
        secondsAgo: Math.max(0, Math.round((now - time) / 1000)),
        trigger,
        state: decision?.state,
        action: decision?.action,
        diff: clip(aboutPresentFiles(diff ?? "", record), budget.earlierDiff) || undefined,
      })),
    ),
    circling: circling || undefined,
    earlierQuestions: nonEmpty(
      older
        .flatMap(({ question }) => (question ? [bounded(question, budget.short)] : []))
        .slice(-Math.ceil(earlierQuestions * scale)),
    ),
    dialogue: nonEmpty(recentDialogue(record, snapshot, scale)),
    rungsUsed: nonEmpty(record.obstacle.rungs),
    questionOpen: record.question ? true : undefined,
    predictionOpen: record.question?.turn.prediction,
    learnerEchoesTutor: echoes || undefined,
    learnerSaysNotDone: record.disputedCompletion ? true : undefined,
  };
}

/** The unread messages that a packet holds whole: the oldest, and as many more as there is room for. */
export function messagesToRead({ unread }: SessionRecord, scale: number): UnreadMessage[] {
  let size = 0;
  return unread
    .slice(0, Math.ceil(mostUnread * scale))
    .filter(({ text }, index) => (size += text.length) <= budget.unread * scale || index === 0);
}

/** The latest turns, after any unread messages that are older than those. */
export function recentDialogue(record: SessionRecord, snapshot: Snapshot, scale: number): object[] {
  const recent = record.dialogue.slice(-Math.ceil(recentTurns * scale));
  const firstRecent = record.turns - recent.length;
  const toRead = messagesToRead(record, scale);
  const textOf = (turn: DialogueTurn, index: number): string => {
    const words = wordsOfTurn(turn);
    if (toRead.some((it) => it.turn === firstRecent + index)) return maskSecrets(words);
    return bounded(words, (index === recent.length - 1 ? limits.reply : budget.turn) * scale);
  };
  return [
    ...toRead
      .filter(({ turn }) => turn < firstRecent)
      .map(({ text }) => ({ role: "learner", text: maskSecrets(text) })),
    ...recent.map((turn, index) => ({
      role: turn.role,
      text: textOf(turn, index),
      ...(turn.role === "tutor" && {
        page: turn.page?.id,
        linesNow: linesNow(turn, record, snapshot),
        feedback: turn.feedback,
      }),
    })),
  ];
}

/** A turn may name lines by number. Undefined while those numbers still hold. */
function linesNow(
  { id, anchor }: TutorTurn,
  record: SessionRecord,
  now: Snapshot,
): string | undefined {
  const before = record.codeAtTurn.get(id);
  if (!anchor || before === undefined) return undefined;
  const moved = followAnchor(anchor, before, textIn(now, anchor.path))?.anchor;
  if (!moved) return "deleted";
  return moved.start === anchor.start ? undefined : `${moved.start}-${moved.end}`;
}

/** A file that has left the session is not sent again, not even as an earlier change. */
function aboutPresentFiles(diff: string, { files }: SessionRecord): string {
  return diff
    .split(/^(?=# )/m)
    .filter((part) => files.some(({ path }) => part.startsWith(`# ${path}\n`)))
    .join("");
}

function nonEmpty<Item>(items: Item[]): Item[] | undefined {
  return items.length > 0 ? items : undefined;
}

/** A model with a small context window gets less of the task, but still what it requires. */
function taskFor({ task }: SessionRecord, scale: number): string | undefined {
  return task && shortenTask(maskSecrets(task.text), limits.task * scale);
}
