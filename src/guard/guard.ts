import { codeFindings } from "./codeSignals";
import { readDialogue } from "./dialogue";
import { BLOCKS, CLEAR, DOUBTS, type Finding } from "./findings";
import { unmask } from "./fold";
import { formFindings, hasControlCharacters } from "./form";
import { revealsHidden } from "./hidden";
import { proseFindings } from "./proseSignals";
import { readRemedy } from "./remedy";
import { readScreen } from "./screen";
import { sentences } from "./sentences";
import { stances } from "./stance";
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
  const screen = readScreen(context);
  const reading = {
    screen,
    remedy: readRemedy(context, screen),
    dialogue: readDialogue(context.history),
  };
  const found = formFindings(plain, said, screen);
  if (revealsHidden(said, context.hidden ?? [], screen)) found.push("hidden");
  const taken = stances(said);
  for (const [at, sentence] of said.entries()) {
    const stance = kind === "task" ? "ask" : (taken[at] ?? "ask");
    found.push(...codeFindings(sentence, stance, reading));
    found.push(...proseFindings(sentence, stance, reading));
  }
  return found;
}
