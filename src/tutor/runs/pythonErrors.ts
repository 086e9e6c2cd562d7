import { cellFileName, frameIn, type Frame, type Sighting } from "./sighting";

const exception =
  /^(?:[a-z_][\w.]*\.)?(?:(?:[A-Z]\w*)?(?:Error|Exception)|KeyboardInterrupt|StopIteration)(?::|$)/;
const anyException = /^[A-Za-z_][\w.<>]*(?:: |$)/;
const fileFrame = /^\s*File "(?<file>[^"]+)", line (?<line>\d+)/;
const ipythonFileFrame = /^\s*File (?<file>[^"].*?):(?<line>\d+)(?:, in |$)/;
const cellFramePattern = /^\s*Cell In ?\[(\d*)\], line (\d+)/;
const oldCellHeader = /^(?:<ipython-input-|Input In \[|\S*ipykernel_\d+\S* in )/;
const pytestFrame = /^(?<file>\S.*?\.py):(?<line>\d+):(?: in \S+| \w+)?$/;
const pytestSection = /^(?:_+ .*[^_ ].* _+|={3,}.*|-{3,} Captured .*)$/;

/** The last traceback, which ended the program; of unittest's many, the first. */
export function pythonError(lines: readonly string[]): Sighting | undefined {
  let found: Sighting | undefined;
  let frames: Frame[] = [];
  let open = false;
  let plain = false;
  let cell: string | undefined;
  let inOldCell = false;
  for (const line of lines) {
    if (found && /^(?:={70}|Ran \d+ tests? in .*)$/.test(line)) break;
    const frame = frameIn(line, fileFrame) ?? frameIn(line, ipythonFileFrame);
    const cellFrame = cellFramePattern.exec(line);
    const arrow = inOldCell ? /^-*> +(\d+)/.exec(line) : null;
    if (line.includes("Traceback (most recent call last)")) {
      [open, plain, frames, cell] = [true, line.endsWith(":"), [], undefined];
    } else if (frame) {
      frames.push(
        frame.file.startsWith("<ipython-input") ? { ...frame, file: cellFileName } : frame,
      );
      [open, inOldCell] = [true, false];
    } else if (cellFrame) {
      // The first frame is the cell that ran. Another number is another cell, with its own lines.
      cell ??= cellFrame[1];
      if (cell === cellFrame[1]) frames.push({ file: cellFileName, line: Number(cellFrame[2]) });
      open = true;
    } else if (oldCellHeader.test(line)) {
      inOldCell = true;
    } else if (arrow) {
      frames.push({ file: cellFileName, line: Number(arrow[1]) });
      inOldCell = false;
    } else if (open && (plain && frames.length > 0 ? anyException : exception).test(line)) {
      found = { message: line, frames: frames.toReversed() };
      [open, frames] = [false, []];
    }
  }
  return found;
}

/** pytest marks the error with `E`, and prints frames before and after it. */
export function pytestError(lines: readonly string[]): Sighting | undefined {
  const first = lines.findIndex((line) => /^E {3}/.test(line));
  if (first < 0) return undefined;
  const start = lines.findLastIndex((line, index) => index < first && pytestSection.test(line));
  const end = lines.findIndex((line, index) => index > first && pytestSection.test(line));
  const section = lines.slice(start + 1, end < 0 ? undefined : end);
  const marked = section.filter((line) => /^E {3}/.test(line)).map((line) => line.slice(1).trim());
  const message = marked.find((line) => exception.test(line)) ?? marked[0] ?? "";
  const frames = section.flatMap(
    (line) => frameIn(line.replace(/^E /, ""), fileFrame) ?? frameIn(line, pytestFrame) ?? [],
  );
  return { message, frames: frames.toReversed() };
}

/** The first example that failed. doctest indents the traceback of one that raised. */
export function doctestError(lines: readonly string[]): Sighting | undefined {
  const at = lines.indexOf("Failed example:");
  if (at < 0) return undefined;
  const end = lines.findIndex((line, index) => index > at && /^(?:\*{20,}|Trying:)$/.test(line));
  const section = lines.slice(at, end < 0 ? undefined : end);
  const example = frameIn(lines[at - 1] ?? "", fileFrame) ?? [];
  const raised = section.indexOf("Exception raised:");
  const error = raised >= 0 && pythonError(section.slice(raised + 1).map((line) => line.slice(4)));
  if (error) return { ...error, frames: error.frames.concat(example) };
  const message = `Failed example: ${section[1]?.trim() ?? ""}`;
  return { message, kind: "assertion", frames: [example].flat() };
}
