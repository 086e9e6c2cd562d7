import { CELL, frameIn, type Frame, type Sighting } from "./sighting";

const EXCEPTION =
  /^(?:[a-z_][\w.]*\.)?(?:(?:[A-Z]\w*)?(?:Error|Exception)|KeyboardInterrupt|StopIteration)(?::|$)/;
const ANY_EXCEPTION = /^[A-Za-z_][\w.<>]*(?:: |$)/;
const FILE_FRAME = /^\s*File "(?<file>[^"]+)", line (?<line>\d+)/;
const IPYTHON_FILE_FRAME = /^\s*File (?<file>[^"].*?):(?<line>\d+)(?:, in |$)/;
const CELL_FRAME = /^\s*Cell In ?\[(\d*)\], line (\d+)/;
const OLD_CELL_HEADER = /^(?:<ipython-input-|Input In \[|\S*ipykernel_\d+\S* in )/;
const PYTEST_FRAME = /^(?<file>\S.*?\.py):(?<line>\d+):(?: in \S+| \w+)?$/;
const PYTEST_SECTION = /^(?:_+ .*[^_ ].* _+|={3,}.*|-{3,} Captured .*)$/;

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
    const frame = frameIn(line, FILE_FRAME) ?? frameIn(line, IPYTHON_FILE_FRAME);
    const cellFrame = CELL_FRAME.exec(line);
    const arrow = inOldCell ? /^-*> +(\d+)/.exec(line) : null;
    if (line.includes("Traceback (most recent call last)")) {
      [open, plain, frames, cell] = [true, line.endsWith(":"), [], undefined];
    } else if (frame) {
      frames.push(frame.file.startsWith("<ipython-input") ? { ...frame, file: CELL } : frame);
      [open, inOldCell] = [true, false];
    } else if (cellFrame) {
      // The first frame is the cell that ran. Another number is another cell, with its own lines.
      cell ??= cellFrame[1];
      if (cell === cellFrame[1]) frames.push({ file: CELL, line: Number(cellFrame[2]) });
      open = true;
    } else if (OLD_CELL_HEADER.test(line)) {
      inOldCell = true;
    } else if (arrow) {
      frames.push({ file: CELL, line: Number(arrow[1]) });
      inOldCell = false;
    } else if (open && (plain && frames.length > 0 ? ANY_EXCEPTION : EXCEPTION).test(line)) {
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
  const start = lines.findLastIndex((line, index) => index < first && PYTEST_SECTION.test(line));
  const end = lines.findIndex((line, index) => index > first && PYTEST_SECTION.test(line));
  const section = lines.slice(start + 1, end < 0 ? undefined : end);
  const marked = section.filter((line) => /^E {3}/.test(line)).map((line) => line.slice(1).trim());
  const message = marked.find((line) => EXCEPTION.test(line)) ?? marked[0] ?? "";
  const frames = section.flatMap(
    (line) => frameIn(line.replace(/^E /, ""), FILE_FRAME) ?? frameIn(line, PYTEST_FRAME) ?? [],
  );
  return { message, frames: frames.toReversed() };
}
