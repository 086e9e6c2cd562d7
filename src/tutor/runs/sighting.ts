import type { ErrorKind } from "./errorKinds";

export interface Frame {
  file: string;
  line: number;
}

/** One error as a tool printed it. */
export interface Sighting {
  message: string;
  /** Deepest first. */
  frames: Frame[];
  /** Nearby text that says more than the message, for telling its kind. */
  detail?: string | undefined;
  /** Set where the tool says more about the kind than its message does. */
  kind?: ErrorKind;
}

/** Stands for a notebook cell, which has no file name in a traceback. */
export const cellFileName = "<cell>";

const maxFrameLines = 400;

/** The frames in the lines from `start` on, until `ends`. Patterns name `file` and `line`. */
export function framesFrom(
  lines: readonly string[],
  start: number,
  pattern: RegExp,
  ends: (line: string, found: number) => boolean = () => false,
): Frame[] {
  const frames: Frame[] = [];
  for (const line of lines.slice(start, start + maxFrameLines)) {
    const frame = frameIn(line, pattern);
    if (frame) frames.push(frame);
    else if (ends(line, frames.length)) break;
  }
  return frames;
}

export function frameIn(text: string, pattern: RegExp): Frame | undefined {
  const { file, line } = pattern.exec(text)?.groups ?? {};
  return line === undefined
    ? undefined
    : { file: file?.trim() ?? cellFileName, line: Number(line) };
}
