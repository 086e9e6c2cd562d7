import type { Limits } from "../checks/limits";
import { WrongUse } from "./recorder";

// What the recorders that run a debugger share.

/**
 * A debugger is slow, so it has a time of its own for the steps. After that the program runs on
 * alone for as long as a case may. `timeMs` is for the whole, with the debugger's start.
 */
export function debuggerTimes({
  caseMs,
}: Limits): Record<"recordingMs" | "programMs" | "timeMs", number> {
  const recordingMs = Math.max(10_000, 2 * caseMs);
  const startMs = 15_000;
  return { recordingMs, programMs: caseMs, timeMs: startMs + recordingMs + caseMs };
}

/** The compiler's reason, without the generated code that it quotes. */
export function unbuiltCall(complaint: string, example: string): WrongUse {
  const reason = /undefined reference.*|(?<=error: ).*/.exec(complaint)?.[0] ?? lastLine(complaint);
  return new WrongUse(`The call could not be built: ${reason}\nWrite it like this: ${example}`);
}

export function lastLine(text: string): string {
  return text.trim().split("\n").at(-1) ?? "";
}

/** A typed call, ready to stand inside a generated line. */
export function onOneLine(call: string): string {
  return call
    .trim()
    .replace(/;$/, "")
    .replaceAll(/[\r\n]/g, " ");
}
