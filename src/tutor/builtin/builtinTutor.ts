import { guard } from "../../guard/guard";
import type { GuardContext } from "../../guard/types";
import type { CheckFailure } from "../checks";
import { conceptOfError } from "../conceptIds";
import type { Rung } from "../decision";
import type { ErrorKind } from "../errorKinds";
import { isRequest, type Anchor, type Trigger } from "../events";
import { wasAsked } from "../houseRules";
import { asksForAnswer, isQuestion, saysDontKnow } from "../plainWords";
import { unansweredWords, type SessionRecord } from "../record";
import { allowsRung, type TeachingRules } from "../rules";
import { classifyMessage, recogniseError } from "../runOutput/recogniseError";
import { persistentError, type Snapshot } from "../sessionFiles";
import { tokenise } from "../text/tokens";
import * as bank from "./questions";

export interface BuiltinView {
  record: SessionRecord;
  snapshot: Snapshot;
  trigger: Trigger;
  outdated: { run: boolean; checks: boolean };
  context: GuardContext;
  rules: TeachingRules;
  /** A model is answering, and the built-in tutor only stands in for one turn. */
  standingIn: boolean;
}

export interface BuiltinTurn {
  reply?: string;
  question?: string;
  anchor?: Anchor;
  rung?: Rung;
  concept?: string;
}

interface Trouble {
  kind: ErrorKind;
  path?: string;
  line?: number;
}

const longestQuote = 60;
/** A function with nothing in it yet. */
const stub = /\)[^\n:]{0,40}:\s{1,40}(?:pass|\.\.\.)$|\) ?\{\s{0,40}\}|NotImplemented|todo!\(/m;

/** Answers requests and errors that persist. It cannot read code, so it never judges completion. */
export function builtinTurn(view: BuiltinView): BuiltinTurn | undefined {
  const requested = isRequest(view.trigger);
  if (!requested && (view.record.question || !troublePersists(view))) return undefined;

  const trouble = currentTrouble(view);
  const place = placeOf(trouble, view.snapshot);
  const reply = requested ? replyTo(view) : undefined;
  const concept = trouble && conceptOfError[trouble.kind];
  for (const [rung, template] of steps(view, trouble)) {
    if (!allowsRung(view.rules, rung)) continue;
    const wordings = place.names.map((name) => template.replace("{line}", () => name));
    if (wordings.some((wording) => wasAsked(wording, view.record))) continue;
    const question = wordings.find((wording) => guard(wording, view.context).allowed);
    if (question) return { reply, question, rung, concept, anchor: place.anchor };
  }
  return requested ? { reply: bank.replies.exhausted } : undefined;
}

export function predictionQuestion({ input, inputKind }: CheckFailure): string {
  const shown = input.trim().replaceAll("`", "'").replaceAll("\n", " ⏎ ").slice(0, 120);
  if (inputKind === "call") return `Tracing your code by hand, what does \`${shown}\` give?`;
  if (inputKind === "test-name")
    return `What does your code do, step by step, in the test named \`${shown}\`?`;
  const given = shown ? `for the input \`${shown}\`` : "when there is no input";
  return `Tracing your code by hand, what does it print ${given}?`;
}

function troublePersists({ record, snapshot, trigger }: BuiltinView): boolean {
  if (trigger !== "run") return persistentError(snapshot) !== undefined;
  return (record.run?.repeats ?? 0) > 0 || (record.checks?.failures ?? 0) > 1;
}

function currentTrouble({ record, snapshot, outdated }: BuiltinView): Trouble | undefined {
  if (record.run?.error && !outdated.run) return record.run.error;
  const paths = snapshot.files.map(({ path }) => path);
  const report = outdated.checks || !record.checks?.failures ? undefined : record.checks.report;
  const inChecks = report && recogniseError(report.output, paths);
  if (inChecks?.line && inChecks.kind !== "assertion") return inChecks;
  const diagnostic =
    persistentError(snapshot) ??
    snapshot.focus.diagnostics
      .map((it) => ({ ...it, path: snapshot.focus.path }))
      .find(({ severity }) => severity === "error");
  return diagnostic && { ...diagnostic, kind: classifyMessage(diagnostic.message) };
}

function steps({ record, snapshot }: BuiltinView, trouble: Trouble | undefined): bank.Step[] {
  const report = record.checks?.failures ? record.checks.report : undefined;
  const { text, language } = snapshot.focus;
  const hasCode =
    !stub.test(text) && tokenise(text, language).some(({ kind }) => kind !== "comment");
  return [
    ...(saysDontKnow(unansweredWords(record) ?? "") ? bank.smallerQuestions : []),
    ...(trouble ? [...bank.errorQuestions[trouble.kind], ...bank.anyErrorQuestions] : []),
    ...((report && bank.outcomeQuestions[report.outcome]) ?? []),
    ...(report?.failures ?? []).map((failure): bank.Step => ["trace", predictionQuestion(failure)]),
    ...(record.mode === "explore" ? bank.exploringQuestions : []),
    ...(record.mode === "task" && !hasCode ? bank.startingQuestions : []),
    ...(record.mode === "task" ? [...bank.taskQuestions, ...bank.startingQuestions] : []),
  ];
}

function replyTo({ record, trigger, standingIn }: BuiltinView): string | undefined {
  if (trigger === "done") return bank.replies[record.checks?.failures ? "checksFail" : "notYet"];
  const words = unansweredWords(record);
  if (words === undefined) return undefined;
  if (asksForAnswer(words)) return bank.replies.noAnswers;
  if (saysDontKnow(words)) return bank.replies.dontKnow;
  if (standingIn) return undefined;
  return isQuestion(words) ? bank.replies.cannotAnswer : bank.replies.cannotJudge;
}

/** The line to ask about, and the ways to name it, best first. */
function placeOf(
  trouble: Trouble | undefined,
  snapshot: Snapshot,
): { anchor: Anchor; names: string[] } {
  const file = snapshot.files.find(({ path }) => path === trouble?.path) ?? snapshot.focus;
  const lines = file.text.split("\n");
  const line = Math.min(
    trouble?.line ?? nearestCode(lines, file.focusLine, file.language),
    lines.length,
  );
  const text = lines[line - 1]?.trim() ?? "";
  const quotable = /\p{L}/u.test(text) && text.length <= longestQuote && !text.includes("`");
  return {
    anchor: { path: file.path, start: line, end: line },
    names: [...(quotable ? [`line ${line} (\`${text}\`)`] : []), `line ${line}`],
  };
}

function nearestCode(lines: string[], focusLine: number, language: string): number {
  const isCode = (line: string): boolean =>
    tokenise(line, language).some(({ kind }) => kind === "word");
  // Assertions at the end of a file are about the work, and are not the work itself.
  const isWork = (line: string): boolean =>
    isCode(line) && !/^\s*(?:console\.)?assert\b/.test(line);
  const above = lines.slice(0, focusLine).findLastIndex(isWork);
  return Math.max(above < 0 ? lines.findLastIndex(isWork) : above, 0) + 1;
}
