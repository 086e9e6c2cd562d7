import { codeFindings } from "./codeSignals";
import { readDialogue } from "./dialogue";
import { BLOCKS, CLEAR, DOUBTS, type Finding, type Reading } from "./findings";
import { unmask } from "./fold";
import { formFindings, hasControlCharacters } from "./form";
import { revealsHidden } from "./hidden";
import { proseFindings } from "./proseSignals";
import { readRemedy } from "./remedy";
import { readScreen } from "./screen";
import { type Sentence, sentences } from "./sentences";
import { completesFix } from "./spread";
import { withStances } from "./stance";
import { taskFindings } from "./taskSignals";
import type { GuardContext, TextKind, Verdict } from "./types";

/** The longest text that can be allowed, in UTF-16 code units, with a line break counted as one. */
export const MAX_LENGTH = 600;

/** Decides whether the learner may see a text. The same input always gets the same verdict. */
export function guard(text: string, context: GuardContext, kind: TextKind = "message"): Verdict {
  const found = new Set<string>(findings(text, context, kind));
  const reasonsFrom = (table: Readonly<Record<string, string>>): string[] =>
    Object.entries(table).flatMap(([finding, reason]) => (found.has(finding) ? [reason] : []));
  const blocks = reasonsFrom(BLOCKS);
  if (blocks.length > 0) return { allowed: false, borderline: false, reasons: blocks };
  const doubts = reasonsFrom(DOUBTS);
  const borderline = doubts.length > 0;
  return { allowed: true, borderline, reasons: borderline ? doubts : [CLEAR] };
}

function findings(text: string, context: GuardContext, kind: TextKind): Finding[] {
  if (text.length > 2 * MAX_LENGTH || text.replaceAll("\r\n", "\n").length > MAX_LENGTH) {
    return ["tooLong"];
  }
  if (hasControlCharacters(text)) return ["invisible"];

  const plain = unmask(text);
  const said = sentences(plain);
  // An inferred task cannot vouch for itself.
  const screen = readScreen(kind === "task" ? { ...context, task: "" } : context);
  const reading = {
    screen,
    remedy: readRemedy(context, screen),
    dialogue: readDialogue(context.history),
  };
  return [
    ...formFindings(plain, said, screen),
    ...(revealsHidden(said, context.hidden ?? [], screen) ? (["hidden"] as const) : []),
    ...(kind === "task" ? inTask(said, reading) : inMessage(said, reading)),
  ];
}

function inTask(said: readonly Sentence[], reading: Reading): Finding[] {
  return said.flatMap((sentence) => [
    ...codeFindings(sentence, "ask", reading),
    ...taskFindings(sentence, reading),
  ]);
}

function inMessage(said: readonly Sentence[], reading: Reading): Finding[] {
  const found = withStances(said).flatMap(([sentence, stance]) => [
    ...codeFindings(sentence, stance, reading),
    ...proseFindings(sentence, stance, reading),
  ]);
  return completesFix(said, reading) ? [...found, "spread"] : found;
}
