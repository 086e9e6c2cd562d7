import { plainLines } from "../protocol/markdown";
import { printable } from "../system/printable";

export type Tone = "plain" | "strong" | "muted" | "question" | "warning" | "good";

export interface Line {
  text: string;
  tone: Tone;
  /** Stands before the text; the rows that it wraps onto are indented to match. */
  margin?: string;
  /** Code and commands break at the edge, and keep every space. */
  exact?: boolean;
}

export interface Block {
  id: string;
  lines: Line[];
  /** A pipe prints a block whenever it changes, unless this says otherwise. */
  piped?: "once" | "at-start" | "never";
  /** It holds the tutor's words, which a pipe cannot take back. */
  spoken?: boolean;
  /** The screen scrolls to its start when it appears or changes. */
  focus?: boolean;
  /** While it is the last block, the screen keeps its end in sight. */
  showsEnd?: boolean;
}

/** Everything that is on show at one moment. */
export interface Page {
  title: string;
  task?: Block;
  body: Block[];
  status: Block;
  notice?: Line;
  keys: string[];
  prompt: string;
}

/** Where pages are shown, and the learner's lines come from. */
export interface Surface {
  show(page: Page): void;
  /** Hands back a line that was refused, so that it need not be typed again. */
  giveBack(text: string): void;
  /** A program's output as it comes, for a surface that only adds text. */
  echo?(text: string): void;
  close(): void;
}

export interface Input {
  line(text: string): void;
  /** A key that stands for a command. */
  key(command: string): void;
  cancel(): void;
  /** Ctrl-C: stops the learner's program if it is running, and else quits. */
  interrupt(): void;
  quit(): void;
}

export function line(text: string, tone: Tone = "plain", margin?: string): Line {
  return { text, tone, margin };
}

export function exactLines(text: string, tone: Tone = "plain"): Line[] {
  return text
    .trimEnd()
    .split("\n")
    .map((row) => ({ text: row, tone, margin: "  ", exact: true }));
}

export function markdownLines(markdown: string, tone: Tone = "plain"): Line[] {
  return plainLines(markdown).map(({ text, margin, isCode }) => ({
    text,
    tone,
    margin,
    exact: isCode,
  }));
}

/** Every string passes through here on its way to a terminal or a pipe. */
export function clean(text: string): string {
  return printable(text).replaceAll("\t", "    ");
}
