import { frameIn, framesFrom, type Sighting } from "./sighting";

const LOCATED = [
  // gcc, clang and javac
  /^(?<file>\S.*?):(?<line>\d+):(?:\d+:)? (?:fatal )?error: (?<message>.+)/i,
  // MSVC and tsc
  /^(?:\d+>)?(?<file>\S.*?)\((?<line>\d+)(?:,\d+)?\) ?: (?:fatal )?error [A-Z]+\d+: (?<message>.+)/,
  // javac by way of Maven
  /^\[ERROR\] (?<file>.+?\.java):\[(?<line>\d+),\d+\] (?<message>.+)/,
  // go build and go vet
  /^(?:vet: )?(?<file>\S.*?\.go):(?<line>\d+):\d+: (?<message>.+)/,
];
const NOTE = /^(?<file>\S.*?):(?<line>\d+):\d+: +(?:required from|note: in (?:inst|expansion))/;
const RUST_PLACE = /^\s*--> (?<file>.+?):(?<line>\d+):\d+$/;
const LINKER =
  /undefined reference to .+|Undefined symbols for architecture.*|unresolved external symbol .+/;

/** The first error, since later ones often follow from it. */
export function compilerError(lines: readonly string[]): Sighting | undefined {
  for (const [at, text] of lines.entries()) {
    const rust = /^error(?:\[E\d+\])?: (.+)/.exec(text)?.[1];
    const place = rust && frameIn(lines[at + 1] ?? "", RUST_PLACE);
    if (rust && place) return { message: rust, frames: [place] };
    if (!/error|\.go:/i.test(text)) continue;
    for (const pattern of LOCATED) {
      const { file, line, message } = pattern.exec(text)?.groups ?? {};
      if (!file || !message) continue;
      // An error inside a library's template or macro names the learner's line close by.
      const causes = framesFrom(lines.slice(0, at + 8), Math.max(0, at - 8), NOTE);
      const symbol = lines.slice(at + 1, at + 5).find((next) => /^\s+symbol: /.test(next));
      return {
        message: symbol ? `${message}: ${symbol.replace(/^\s+symbol: +/, "")}` : message,
        frames: [{ file, line: Number(line) }, ...causes],
      };
    }
  }
  return undefined;
}

export function linkerError(lines: readonly string[]): Sighting | undefined {
  const at = lines.findIndex((line) => LINKER.test(line));
  const text = lines[at];
  if (text === undefined) return undefined;
  const frame = frameIn(text, /^(?:\S*ld: )?(?<file>\S.*?):(?<line>\d+):/);
  return { message: LINKER.exec(text)?.[0] ?? text, frames: frame ? [frame] : [] };
}
