import { frameIn, framesFrom, type Frame, type Sighting } from "./sighting";

const located = [
  // gcc, clang and javac
  /^(?<file>\S.*?):(?<line>\d+):(?:\d+:)? (?:fatal )?error: (?<message>.+)/i,
  // MSVC and tsc
  /^(?:\d+>)?(?<file>\S.*?)\((?<line>\d+)(?:,\d+)?\) ?: (?:fatal )?error [A-Z]+\d+: (?<message>.+)/,
  // javac by way of Maven
  /^\[ERROR\] (?<file>.+?\.java):\[(?<line>\d+),\d+\] (?<message>.+)/,
  // go build and go vet
  /^(?:vet: )?(?<file>\S.*?\.go):(?<line>\d+):\d+: (?<message>.+)/,
];
const notePattern =
  /^(?<file>\S.*?):(?<line>\d+):\d+: +(?:required from|note: in (?:inst|expansion))/;
const rustPlace = /^\s*--> (?<file>.+?):(?<line>\d+):\d+$/;
const linker =
  /undefined reference to .+|Undefined symbols for architecture.*|unresolved external symbol .+/;
/** In any language, GNU's linker names a place in the machine code. */
const translatedLinker = /\(\.text[\w.]*\+0x[\da-f]+\): .+/;

/** A compiler in another language keeps its shape: a place, a label, and a message. */
const labelled = [
  /^(?<file>\S.*?\.(?:c|cc|cpp|cxx|h|hpp)):(?<line>\d+):\d+: (?<label>\p{L}[\p{L}\p{M} ]{0,30}?)\s?[:：]\s?(?<message>.+)/u,
  /^(?<file>\S.*?\.java):(?<line>\d+): (?<label>\p{L}+)\s?[:：]\s?(?<message>.+)/u,
  /^(?:\d+>)?(?<file>\S.*?)\((?<line>\d+)(?:,\d+)?\) ?: (?<label>\p{L}[\p{L} ]{0,30}) [A-Z]+\d+\s?: (?<message>.+)/u,
];
/** "Warning" and "note", in the languages that gcc, javac and MSVC speak. */
const notAnError =
  /^(?:warn|not[ae]|remark|runtime|anm|hinweis|a?vi[sz]|avert|avvert|advar|adverten|varning|varoitus|huom|bemærk|opm|waarsch|uyarı|bilgi|upozor|napomena|ostrze|peringatan|catatan|cảnh báo|ghi chú|предупр|замеч|попередж|зауваж|приміт|упозор|напомена|προειδ|σημεί|警告|附注|附註|備考|注|경고)/i;
/** A warning ends with the option that switches it on; javac's begins with it. */
const warningOption = /\[-W(?!error)[\w=+-]+\]$|^\[[a-z-]+\] /;
/** Warnings of a bad address. One about a format counts when the format wanted a pointer. */
const warnsOfCrash =
  /\*.*\[-Wformat=?\]$|\[-W(?:int-conversion|return-local-addr|return-stack-address|array-bounds|stringop-overflow|nonnull|null-dereference|use-after-free|dangling-pointer|free-nonheap-object|infinite-recursion)[=\d]*\]$/;

/** The first error, since later ones often follow from it. */
export function compilerError(lines: readonly string[]): Sighting | undefined {
  for (const [at, text] of lines.entries()) {
    const rust = /^error(?:\[E\d+\])?: (.+)/.exec(text)?.[1];
    const place = rust && frameIn(lines[at + 1] ?? "", rustPlace);
    if (rust && place) return { message: rust, frames: [place] };
    const translated = translatedError(lines, at);
    if (translated) return translated;
    if (!/error|\.go:/i.test(text)) continue;
    for (const pattern of located) {
      const { file, line, message } = pattern.exec(text)?.groups ?? {};
      if (!file || !message) continue;
      // An error inside a library's template or macro names the learner's line close by.
      const causes = framesFrom(lines.slice(0, at + 8), Math.max(0, at - 8), notePattern);
      const symbol = lines.slice(at + 1, at + 5).find((next) => /^\s+symbol: /.test(next));
      return {
        message: symbol ? `${message}: ${symbol.replace(/^\s+symbol: +/, "")}` : message,
        frames: [{ file, line: Number(line) }, ...causes],
      };
    }
  }
  return undefined;
}

function translatedError(lines: readonly string[], at: number): Sighting | undefined {
  const groups = labelled.map((pattern) => pattern.exec(lines[at] ?? "")?.groups).find(Boolean);
  const { file, line, label = "", message } = groups ?? {};
  if (!file || !message || /^(?:fatal )?error$/i.test(label)) return undefined;
  if (notAnError.test(label) || warningOption.test(message)) return undefined;
  const frames = [{ file, line: Number(line) }];
  if (!file.endsWith(".java")) return { message, frames };
  // A program's log can have the same shape, but only javac goes on to point at the code.
  const caret = lines.slice(at, at + 4).findIndex((next) => /^\s*\^$/.test(next));
  if (caret < 0) return undefined;
  const symbol = /^ +\p{L}+: +(.+)/u.exec(lines[at + caret + 1] ?? "")?.[1];
  return { message: symbol ? `${message}: ${symbol}` : message, frames };
}

/** The line that the compiler warned of, if its warning can explain a crash. */
export function crashWarning(lines: readonly string[]): Frame | undefined {
  const text = lines.find((line) => warnsOfCrash.test(line));
  return frameIn(text ?? "", /^(?<file>\S.*?):(?<line>\d+):\d+: /);
}

export function linkerError(lines: readonly string[]): Sighting | undefined {
  const isTranslated = (line: string): boolean =>
    translatedLinker.test(line) && !notAnError.test(line.replace(/.*?\): /, ""));
  const text = lines.find((line) => linker.test(line)) ?? lines.find(isTranslated);
  if (text === undefined) return undefined;
  const frame = frameIn(text, /^(?:\S*ld: )?(?<file>\S.*?):(?<line>\d+):/);
  const message = (linker.exec(text) ?? translatedLinker.exec(text))?.[0] ?? text;
  return { message, kind: "unknown-name", frames: frame ? [frame] : [] };
}
