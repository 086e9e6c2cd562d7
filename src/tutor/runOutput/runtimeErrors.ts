import { frameIn, framesFrom, type Sighting } from "./sighting";

const NODE_ERROR = /^\s*(?:# |Uncaught )?((?:[A-Z]\w*)?(?:Error|Exception)(?: \[\w+\])?(?::.*)?)$/;
const NODE_FRAME = /^[\s#]+at (?:async )?(?:[^(]*? \()?(?<file>.+?):(?<line>\d+):\d+\)?(?: \{)?$/;
const NODE_HEADER = /^(?:# )?(?<file>\S.*\.[cm]?[jt]sx?):(?<line>\d+)$/;
const JAVA_ERROR =
  /^(?:Exception in thread "[^"]*" |Caused by: |\s+=> )?((?:[a-z]\w*\.)+[A-Z][\w$]*(?:Exception|Error|Failure)\b.*)/;
const JAVA_THREAD = /^Exception in thread "[^"]*" (.+)/;
const JAVA_FRAME =
  /^\s+(?:at )?(?!java\.|jdk\.|sun\.|org\.junit\.|at )\S+\((?<file>[\w$]+\.java):(?<line>\d+)\)/;
const GO_FRAME = /^\s+(?<file>\S.*?\.go):(?<line>\d+)(?: |$)/;
const RUST_PANIC =
  /^thread '.*' (?:\(\d+\) )?panicked at (?:'(?<old>.*)', )?(?<file>.+?):(?<line>\d+):\d+/;
const RUST_FRAME = /^\s+at (?<file>.+?\.rs):(?<line>\d+)/;
const SANITIZER_FRAME =
  /^\s+#\d+ 0x\w+ in (?:.*\)(?: const)?|\S+) (?<file>\S.*?):(?<line>\d+)(?::\d+)?$/;
const CRASH =
  /\b(?:segmentation fault|bus error|floating point exception)\b|stack smashing detected|double free.*|(?:free|malloc|realloc)\(\): .+|has overflowed its stack|JavaScript heap out of memory/i;

export function nodeError(lines: readonly string[]): Sighting | undefined {
  const firstFrame = lines.findIndex((line) => /^[\s#]+at /.test(line) && NODE_FRAME.test(line));
  const at = lines.findLastIndex((line, index) => index < firstFrame && NODE_ERROR.test(line));
  const message = NODE_ERROR.exec(lines[at] ?? "")?.[1];
  if (!message) return tapError(lines);
  const stack = framesFrom(lines, firstFrame, NODE_FRAME, (line) => !/^[\s#]+at /.test(line));
  // A syntax error has its place only in the header above the message.
  const header = framesFrom(lines.slice(Math.max(0, at - 6), at), 0, NODE_HEADER);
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
    const message = (JAVA_ERROR.exec(line) ?? JAVA_THREAD.exec(line))?.[1];
    if (!message) continue;
    if (found && (!line.startsWith("Caused by") || ++causes > 10)) break;
    const frames = framesFrom(
      lines,
      at + 1,
      JAVA_FRAME,
      (next, count) => JAVA_ERROR.test(next) || (count > 0 && !/^\s/.test(next)),
    );
    found = { message, frames: [...frames, ...(found?.frames ?? [])] };
  }
  return found;
}

export function goPanic(lines: readonly string[]): Sighting | undefined {
  const at = lines.findIndex((line) => /^(?:panic|fatal error): /.test(line));
  if (at < 0 || !lines.some((line) => line.startsWith("goroutine "))) return undefined;
  const message = (lines[at] ?? "").replace(/ \[recovered.*\]$/, "");
  return { message, frames: framesFrom(lines, at, GO_FRAME) };
}

export function rustPanic(lines: readonly string[]): Sighting | undefined {
  const at = lines.findIndex((line) => RUST_PANIC.test(line));
  const { old, file, line } = RUST_PANIC.exec(lines[at] ?? "")?.groups ?? {};
  if (!file) return undefined;
  const trace = framesFrom(lines, at + 1, RUST_FRAME, (next) => RUST_PANIC.test(next));
  const message = old ?? lines[at + 1] ?? "panicked";
  return { message, frames: [{ file, line: Number(line) }, ...trace] };
}

export function sanitizerError(lines: readonly string[]): Sighting | undefined {
  for (const [at, text] of lines.entries()) {
    const message = /ERROR: (\w+Sanitizer: .+?)(?: on (?:unknown |0x|address).*)?$/.exec(text)?.[1];
    if (message) {
      const frames = framesFrom(lines, at, SANITIZER_FRAME, (next, count) => count > 0 && !next);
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
    const message = thrown ? [thrown[1], what].filter(Boolean).join(": ") : CRASH.exec(text)?.[0];
    if (message) return { message, frames: [] };
  }
  return undefined;
}

/** `file:line: message` alone, as `pytest --tb=line` prints it. */
export function oneLineError(lines: readonly string[]): Sighting | undefined {
  for (const text of lines) {
    const { file, line, message } =
      /^(?<file>\S.*?\.\w+):(?<line>\d+): (?<message>[\w.]*(?:Error|Exception)\b.*)/.exec(text)
        ?.groups ?? {};
    if (file && message) return { message, frames: [{ file, line: Number(line) }] };
  }
  return undefined;
}
