import stripAnsi from "strip-ansi";
import type { CellRun, Frame } from "./messages";

/** In a terminal, IPython prints its own traceback among the cell's output. */
const ownTraceback = /^-{20,}\n.*Traceback \(most recent call last\)|^ {2}Cell In\[\d+\], line /m;

/** A run as Python would print it, with the lines of `code` under the name `path`. */
export function runOutput({ printed, error }: CellRun, code: string, path: string): string {
  if (!error) return printed;
  const lines = code.split("\n");
  const fileOf = ({ file, line, text, inCell }: Frame): string => {
    if (!inCell) return file;
    return lines[line - 1]?.trim() === text.trim() ? path : "<another cell>";
  };
  const frames = error.frames.map((frame) => {
    const within = frame.function ? `, in ${frame.function}` : "";
    return `  File "${fileOf(frame)}", line ${frame.line}${within}\n    ${frame.text.trim()}`;
  });
  const before = stripAnsi(printed).split(ownTraceback)[0]?.trimEnd();
  return [before, "Traceback (most recent call last):", ...frames, error.message]
    .filter(Boolean)
    .join("\n");
}
