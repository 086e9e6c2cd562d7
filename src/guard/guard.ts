import type { GuardContext, TextKind, Verdict } from "./types";

const MAX_LENGTH = 600;

/** Decides whether the learner may see a text. */
export function guard(text: string, context: GuardContext, kind: TextKind = "message"): Verdict {
  const reasons: string[] = [];
  if (text.length > MAX_LENGTH) reasons.push("It is too long.");
  else {
    if (text.includes("```")) reasons.push("It holds a code block.");
    if (kind === "message" && text.split("?").length > 2)
      reasons.push("It asks more than one question.");
    const spans = [...text.matchAll(/`([^`]+)`/g)].map((match) => match[1] ?? "");
    if (spans.some((span) => !context.code.includes(span) && context.fix?.includes(span)))
      reasons.push("It shows code from the fix.");
  }
  return reasons.length > 0
    ? { allowed: false, borderline: false, reasons }
    : { allowed: true, borderline: false, reasons: ["Nothing in it gives the fix away."] };
}
