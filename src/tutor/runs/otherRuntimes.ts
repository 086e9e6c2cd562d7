import { frameIn, framesFrom, type Sighting } from "./sighting";

const dotnetException = /(?:^|[.:] |---> )((?:[A-Z]\w*\.)*[A-Z]\w*Exception(?::.*|$))/;
/** The words for "at", "in" and "line" are translated, so only their places count. */
const dotnetCall = /^\s+\S+ \S*\.\S+ ?\(.*\)/;
const dotnetFrame =
  /^\s+\S+ [^(]*\([^)]*\) (?:\[0x\w+\] )?\S+ (?<file>.+\.cs):(?:\p{L}+ )?(?<line>\d+)\.?$/u;

/** An exception of .NET or Mono. One that wraps another prints the inner one last. */
export function dotnetError(lines: readonly string[]): Sighting | undefined {
  const firstCall = lines.findIndex((line) => dotnetCall.test(line));
  const above = lines.slice(Math.max(0, firstCall - 4), Math.max(0, firstCall));
  const message = above.map((line) => dotnetException.exec(line)?.[1]).findLast(Boolean);
  const frames = framesFrom(lines, firstCall, dotnetFrame, (line) => !/^\s/.test(line));
  if (!message || (frames.length === 0 && !message.startsWith("System."))) return undefined;
  return { message, frames };
}

const rErrorWord =
  /^(?:Error|Fehler|Erreur|Errore?|Erro|Błąd|Fejl|Feil|Hata|Klaida|Ошибка|错误|錯誤|エラー|에러)(?: .*? ?:|\s?[:：]|于|在)|でエラー:/;
const rPlace = /(?<file>[^\s"(]+\.[Rr])[:#](?<line>\d+)/;

/** R names no line unless the file was sourced. Its "Error:" is too plain to trust elsewhere. */
export function rError(lines: readonly string[], paths: readonly string[]): Sighting | undefined {
  const isR = paths.some((path) => /\.r$/i.test(path)) || lines.includes("Execution halted");
  const at = isR ? lines.findLastIndex((line) => rErrorWord.test(line)) : -1;
  const first = lines[at];
  if (first === undefined) return undefined;
  // After a long call, the message goes on the next line.
  const message = /[:：]$/.test(first) ? `${first} ${lines[at + 1]?.trim() ?? ""}` : first;
  const frame = frameIn(message, rPlace);
  const isSyntax = /[:\d] unexpected (?:'|symbol|end of|input|\w+ constant)/.test(message);
  return { message, frames: frame ? [frame] : [], ...(isSyntax && { kind: "syntax" }) };
}

const valgrindFinding =
  /^==\d+== (Invalid (?:read|write|free).*|Mismatched free.*|Conditional jump or move.*|Use of uninitialised.*|Syscall param .*|Source and destination overlap.*|Stack overflow in.*|Process terminating with .*SIG(?:SEGV|FPE|BUS).*|.* (?:is|are) definitely lost in .*)/;
const valgrindFrame = /^==\d+== +(?:at|by) 0x\w+: .*\((?<file>[^()]+):(?<line>\d+)\)$/;

/** The first finding. The stack after it tells where the memory came from, which is not the fault. */
export function valgrindError(lines: readonly string[]): Sighting | undefined {
  const at = lines.findIndex((line) => valgrindFinding.test(line));
  const message = valgrindFinding.exec(lines[at] ?? "")?.[1];
  if (!message) return undefined;
  const ends = (line: string, found: number): boolean =>
    /^==\d+==(?:$| +Address )/.test(line) || (found > 0 && !/ (?:at|by) 0x/.test(line));
  const kind = message.includes("SIGFPE") ? "division" : "memory";
  return {
    message,
    kind: message.startsWith("Stack overflow") ? "recursion" : kind,
    frames: framesFrom(lines, at + 1, valgrindFrame, ends),
  };
}

const oneLinePatterns = [
  // pytest --tb=line
  /^(?<file>\S.*?\.\w+):(?<line>\d+): (?<message>[\w.]*(?:Error|Exception)\b.*)/,
  // Ruby
  /^(?<file>\S.*?\.rb):(?<line>\d+):in [`'].*?': (?<message>.+ \([A-Z][\w:]*\))$/,
  // PHP
  /^(?:PHP )?(?:Fatal|Parse) error: +(?<message>.+) in (?<file>.+?\.php)(?::| on line )(?<line>\d+)$/,
  // Lua
  /^\S*lua[\d.]*(?:\.exe)?: (?<file>.+?\.lua):(?<line>\d+): (?<message>.+)/,
];

/** An error whose place and message share a line. */
export function oneLineError(lines: readonly string[]): Sighting | undefined {
  for (const text of lines) {
    for (const pattern of oneLinePatterns) {
      const { file, line, message } = pattern.exec(text)?.groups ?? {};
      if (file && message) return { message, frames: [{ file, line: Number(line) }] };
    }
  }
  return undefined;
}
