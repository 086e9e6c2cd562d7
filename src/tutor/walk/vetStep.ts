import { z } from "zod";
import { blockReasons } from "../../guard/findings";
import { guard } from "../../guard/guard";
import type { GuardContext } from "../../guard/types";
import { courseObjection } from "../dialogue/objections";
import { languageOf } from "../source/languages";
import type { Cue } from "../view/sessionView";
import type { OpenFile } from "./reading";
import type { Walk, WalkStep } from "./walk";

/** Strict services want every key; weaker models leave out the ones that they would null. */
export const answerSchema = z.object({
  safetyConcern: z.boolean().default(false),
  open: z.array(z.object({ path: z.string(), line: z.int().nullable().default(null) })).default([]),
  file: z.string().nullable().default(null),
  startLine: z.int().nullable().default(null),
  endLine: z.int().nullable().default(null),
  point: z.string().nullable().default(null),
  explanation: z.string().nullable().default(null),
  question: z.string().nullable().default(null),
});
export type Answer = z.infer<typeof answerSchema>;

const widestFocus = 25;
const codeSpan = /`([^`]+)`/g;
const questionMark = /[?？؟]/g;

/** The step, if it rests on what was read and passes the guard. Else the reasons, which quote nothing. */
export function vetStep(
  answer: Answer,
  walk: Walk,
  opened: OpenFile[],
  paths: string[],
): WalkStep | string[] {
  const file = opened.find(({ path }) => path === answer.file);
  if (!file) return ["It is about a file that has not been opened."];
  const cue = cueIn(file, answer);
  if (typeof cue === "string") return [cue];

  const explanation = answer.explanation?.trim() ?? "";
  const question = answer.question?.trim() ?? "";
  const read = opened.map(({ uri }) => uri);
  const code = opened.flatMap(({ shown }) => shown.map(({ text }) => text)).join("\n");
  const context: GuardContext = {
    // The goal is the learner's own text, so it must not vouch for code as a task would.
    task: "",
    code: [code, ...new Set([...opened.map(({ path }) => path), ...paths])].join("\n"),
    language: languageOf(file.path),
    history: walk.turns,
  };
  const whole = `${explanation} ${question}`;
  const reasons = [
    ...[explanation, question, whole].flatMap((text) => {
      const verdict = guard(text, context);
      // A walk has no fix to state, and saying what code does or needs is its whole purpose.
      return verdict.allowed ? [] : verdict.reasons.filter((it) => it !== blockReasons.statement);
    }),
    marksIn(explanation) === 0 && marksIn(question) === 1 && /[?？؟]$/.test(question)
      ? undefined
      : "It does not end with exactly one question.",
    quotesTruly(explanation, question, context.code)
      ? undefined
      : "It quotes code that is not in the files that were opened.",
    courseObjection(whole, null, context, file.rules),
  ].filter((reason) => reason !== undefined);
  return reasons.length > 0 ? [...new Set(reasons)] : { explanation, question, cue, read };
}

function cueIn(file: OpenFile, { startLine: start, endLine, point }: Answer): Cue | string {
  const end = endLine ?? start;
  if (start === null || end === null || end < start) return "It names no lines.";
  if (end - start >= widestFocus) return `It covers more than ${widestFocus} lines.`;
  const lines = file.shown.filter(({ number }) => number >= start && number <= end);
  if (lines.length !== end - start + 1) return "It names lines that have not been read.";

  const cue = { uri: file.uri, path: file.path, start, end };
  const wanted = point?.trim();
  if (!wanted) return cue;
  const line = lines.find(({ text }) => text.includes(wanted))?.number;
  if (line === undefined) return "It points at something that is not in those lines.";
  // Columns are counted in the real line, which masking may have changed.
  const from = file.text.split("\n")[line - 1]?.indexOf(wanted) ?? -1;
  return from < 0 ? cue : { ...cue, point: { line, from, to: from + wanted.length } };
}

function marksIn(text: string): number {
  return text.replace(codeSpan, "").match(questionMark)?.length ?? 0;
}

/** An explanation quotes exactly. A question may also try the code's own names on made-up values. */
function quotesTruly(explanation: string, question: string, code: string): boolean {
  const squeeze = (text: string): string => text.replace(/\s+/g, "");
  const spansIn = (text: string): string[] => [...text.matchAll(codeSpan)].map(([, it = ""]) => it);
  const namesIn = (text: string): string[] =>
    text.match(/(?<![\p{L}\d])[\p{L}_][\p{L}\d_]*/gu) ?? [];
  const squeezed = squeeze(code);
  const known = new Set(namesIn(code));
  const isQuoted = (span: string): boolean => squeezed.includes(squeeze(span).replace(/\(\)$/, ""));
  const isTrial = (span: string): boolean =>
    namesIn(span.replace(/"[^"]*"|'[^']*'/g, "")).every(
      (name) => known.has(name) || /^(?:true|false|none|null|nil|undefined)$/i.test(name),
    );
  const isValue = (span: string): boolean =>
    namesIn(span).length === 0 && /^[-\d.[\], ]+$/.test(span);
  return (
    spansIn(explanation).every((span) => isQuoted(span) || isValue(span)) &&
    spansIn(question).every((span) => isQuoted(span) || isTrial(span))
  );
}
