import stripAnsi from "strip-ansi";

/** Outside text may not steer a terminal, nor an editor that runs in one. */
export function printable(text: string): string {
  return stripAnsi(text).replace(/(?![\n\t])[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, "");
}
