import { crashWarning } from "./compilerErrors";
import { frameIn, framesFrom, type Sighting } from "./sighting";

const nodeErrorPattern =
  /^\s*(?:# |Uncaught )?((?:[A-Z]\w*)?(?:Error|Exception)(?: \[\w+\])?(?::.*)?)$/;
const nodeFrame = /^[\s#]+at (?:async )?(?:[^(]*? \()?(?<file>.+?):(?<line>\d+):\d+\)?(?: \{)?$/;
const nodeHeader = /^(?:# )?(?<file>\S.*\.[cm]?[jt]sx?):(?<line>\d+)$/;
const javaErrorPattern =
  /^(?:Exception in thread "[^"]*" |Caused by: |\s+=> )?((?:[a-z]\w*\.)+[A-Z][\w$]*(?:Exception|Error|Failure)\b.*)/;
const javaThread = /^Exception in thread "[^"]*" (.+)/;
const javaFrame =
  /^\s+(?:at )?(?!javax?\.|jdk\.|sun\.|kotlin\.|org\.junit\.|at )\S+\((?<file>[\p{L}\d_$]+\.(?:java|kt)):(?<line>\d+)\)/u;
const goFrame = /^\s+(?<file>\S.*?\.go):(?<line>\d+)(?: |$)/;
const rustPanicPattern =
  /^thread '.*' (?:\(\d+\) )?panicked at (?:'(?<old>.*)', )?(?<file>.+?):(?<line>\d+):\d+/;
const rustFrame = /^\s+at (?<file>.+?\.rs):(?<line>\d+)/;
const sanitizerFrame =
  /^\s+#\d+ 0x\w+ in (?:.*\)(?: const)?|\S+) (?<file>\S.*?):(?<line>\d+)(?::\d+)?$/;
const crash =
  /\b(?:segmentation fault|bus error|floating point exception)\b|stack smashing detected|double free.*|(?:free|malloc|realloc)\(\): .+|has overflowed its stack|^Stack overflow\.$|JavaScript heap out of memory/i;

export function nodeError(lines: readonly string[]): Sighting | undefined {
  const firstFrame = lines.findIndex((line) => /^[\s#]+at /.test(line) && nodeFrame.test(line));
  const at = lines.findLastIndex(
    (line, index) => index < firstFrame && nodeErrorPattern.test(line),
  );
  const message = nodeErrorPattern.exec(lines[at] ?? "")?.[1];
  if (!message) return tapError(lines);
  const stack = framesFrom(lines, firstFrame, nodeFrame, (line) => !/^[\s#]+at /.test(line));
  // A syntax error has its place only in the header above the message.
  const header = framesFrom(lines.slice(Math.max(0, at - 6), at), 0, nodeHeader);
  return { message, frames: [...header, ...stack] };
}

/** `node --test` writes TAP when its output is not a terminal. */
function tapError(lines: readonly string[]): Sighting | undefined {
  const at = lines.findIndex((line) => /^\s+name: '\w*Error'$/.test(line));
  if (at < 0) return undefined;
  const errorAt = lines.findLastIndex((line, index) => index < at && /^\s+error: /.test(line));
  const inline = /^\s+error: ["'`](.*)["'`]$/.exec(lines[errorAt] ?? "")?.[1];
  const name = /'(\w+)'/.exec(lines[at] ?? "")?.[1];
  const frame = /^\s+(?:[^(]*? \()?(?<file>\S.*?):(?<line>\d+):\d+\)?$/;
  return {
    message: `${name}: ${inline ?? lines[errorAt + 1]?.trim()}`,
    frames: framesFrom(lines, at, frame, (line) => line.trim() === "..."),
  };
}

/** The root cause of the first exception. */
export function javaError(lines: readonly string[]): Sighting | undefined {
  let found: Sighting | undefined;
  let causes = 0;
  for (const [at, line] of lines.entries()) {
    const message = (javaErrorPattern.exec(line) ?? javaThread.exec(line))?.[1];
    if (!message) continue;
    if (found && (!line.startsWith("Caused by") || ++causes > 10)) break;
    const frames = framesFrom(
      lines,
      at + 1,
      javaFrame,
      (next, count) => javaErrorPattern.test(next) || (count > 0 && !/^\s/.test(next)),
    );
    found = { message, frames: [...frames, ...(found?.frames ?? [])] };
  }
  return found;
}

export function goPanic(lines: readonly string[]): Sighting | undefined {
  const at = lines.findIndex((line) => /^(?:panic|fatal error): /.test(line));
  if (at < 0 || !lines.some((line) => line.startsWith("goroutine "))) return undefined;
  const message = (lines[at] ?? "").replace(/ \[recovered.*\]$/, "");
  return { message, frames: framesFrom(lines, at, goFrame) };
}

export function rustPanic(lines: readonly string[]): Sighting | undefined {
  const at = lines.findIndex((line) => rustPanicPattern.test(line));
  const { old, file, line } = rustPanicPattern.exec(lines[at] ?? "")?.groups ?? {};
  if (!file) return undefined;
  const trace = framesFrom(lines, at + 1, rustFrame, (next) => rustPanicPattern.test(next));
  const message = old ?? lines[at + 1] ?? "panicked";
  return { message, frames: [{ file, line: Number(line) }, ...trace] };
}

export function sanitizerError(lines: readonly string[]): Sighting | undefined {
  for (const [at, text] of lines.entries()) {
    const message = /ERROR: (\w+Sanitizer: .+?)(?: on (?:unknown |0x|address).*)?$/.exec(text)?.[1];
    if (message) {
      const frames = framesFrom(lines, at, sanitizerFrame, (next, count) => count > 0 && !next);
      const detail = lines.slice(at, at + 4).find((next) => next.includes("zero page"));
      return { message, frames, detail };
    }
    const undefinedBehaviour = /: runtime error: (.+)/.exec(text)?.[1];
    const frame = undefinedBehaviour && frameIn(text, /^(?<file>\S.*?):(?<line>\d+):\d+: /);
    if (undefinedBehaviour && frame) return { message: undefinedBehaviour, frames: [frame] };
  }
  return undefined;
}

/** What a native program or its shell prints as it dies. */
export function nativeCrash(lines: readonly string[]): Sighting | undefined {
  for (const [at, text] of lines.entries()) {
    const assertion = /: (Assertion .+ failed)\.$/.exec(text)?.[1];
    const frame = assertion && frameIn(text, /^[^:]*: (?<file>.+?):(?<line>\d+): /);
    if (assertion) return { message: assertion, frames: frame ? [frame] : [] };
    const thrown = /(?:throwing an instance of|uncaught exception of type) '?([^']+)/.exec(text);
    const what = /^\s+what\(\): +(.+)/.exec(lines[at + 1] ?? "")?.[1];
    const message = thrown ? [thrown[1], what].filter(Boolean).join(": ") : crash.exec(text)?.[0];
    if (!message) continue;
    const warned = /segmentation|bus error|smashing/i.test(message) && crashWarning(lines);
    return { message, frames: warned ? [warned] : [] };
  }
  return undefined;
}
