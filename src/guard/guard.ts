import { codeKinds } from "./code";
import { readDialogue } from "./dialogue";
import {
  blockReasons,
  clearReason,
  doubtReasons,
  type Finding,
  type GuardInputs,
} from "./findings";
import { unmask } from "./fold";
import { formFindings, hasControlCharacters } from "./form";
import { revealsHidden } from "./hidden";
import { parseFix } from "./parsedFix";
import { factsOf } from "./facts";
import { signalsIn } from "./points";
import { rulesFor } from "./rules";
import { sentences } from "./sentences";
import type { GuardContext, TextKind, Verdict } from "./types";
import { readVisibleCode } from "./visibleCode";

/** The longest text that can be allowed, in UTF-16 code units, with a line break counted as one. */
export const maxTextLength = 800;

/** Decides whether the learner may see a text. The same input always gets the same verdict. */
export function guard(text: string, context: GuardContext, kind: TextKind = "message"): Verdict {
  const found = new Set<string>(findings(text, context, kind));
  const reasonsFrom = (table: Readonly<Record<string, string>>): string[] =>
    Object.entries(table).flatMap(([finding, reason]) => (found.has(finding) ? [reason] : []));
  const blocks = reasonsFrom(blockReasons);
  if (blocks.length > 0) return { allowed: false, borderline: false, reasons: blocks };
  const doubts = reasonsFrom(doubtReasons);
  const borderline = doubts.length > 0;
  return { allowed: true, borderline, reasons: borderline ? doubts : [clearReason] };
}

function findings(text: string, context: GuardContext, kind: TextKind): Finding[] {
  if (text.length > 2 * maxTextLength || text.replaceAll("\r\n", "\n").length > maxTextLength) {
    return ["tooLong"];
  }
  if (hasControlCharacters(text)) return ["invisible"];

  const plain = unmask(text);
  const said = sentences(plain);
  // An inferred task cannot vouch for itself.
  const inputs = readInputs(kind === "task" ? { ...context, task: "" } : context);
  const found = [
    ...formFindings(plain, said, inputs.visible),
    ...rulesFor[kind](said, codeKinds(said, inputs), inputs),
  ];
  return revealsHidden(said, context.hidden ?? [], inputs.visible) ? [...found, "hidden"] : found;
}

/** The signals of each sentence of a message, for whoever is looking into a wrong verdict. */
export function explain(text: string, context: GuardContext): string[] {
  const said = sentences(unmask(text));
  const inputs = readInputs(context);
  return factsOf(said, codeKinds(said, inputs), inputs).map((facts) =>
    signalsIn(facts)
      .map(({ name, points }) => `${name} (${points})`)
      .join(", "),
  );
}

function readInputs(context: GuardContext): GuardInputs {
  const visible = readVisibleCode(context);
  return {
    visible,
    parsedFix: parseFix(context, visible),
    dialogue: readDialogue(context.history),
  };
}
