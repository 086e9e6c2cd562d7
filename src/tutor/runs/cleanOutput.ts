const tailCharacters = 2000;
const escape = "\u001B";
const bell = "\u0007";

/** A title, link or shell-integration mark. One that is never closed ends with its line. */
const stringSequence = new RegExp(
  `${escape}[\\]P_^X][^${bell}${escape}\\n]*(?:${bell}|${escape}\\\\)?`,
  "g",
);
const cursorForward = new RegExp(`${escape}\\[(\\d{0,3})C`, "g");
/** The Windows console moves to a row where other terminals print a newline. */
const newRow = new RegExp(`(?<=[^\\n])${escape}\\[\\d{1,4};1H`, "g");
const otherSequence = new RegExp(`${escape}(?:\\[[0-?]*[ -/]*[@-~]?|[ -/]*[0-~]?)`, "g");
const invisible = /[^\P{Cc}\t\n]|[\u202A-\u202E\u2066-\u2069\uFEFF]/gu;

/** The end of what a person would have seen, short enough to show and to send. */
export function cleanOutput(raw: string, root?: string): string {
  const text = plainOutput(raw, root);
  if (text.length <= tailCharacters) return text;
  const tail = text.slice(2 - tailCharacters);
  const lineStart = tail.indexOf("\n") + 1;
  return `…\n${tail.slice(lineStart < 200 ? lineStart : 0).replace(/^[\uDC00-\uDFFF]/, "")}`;
}

/** All of what a person would have seen, with paths under `root` made relative. */
export function plainOutput(raw: string, root?: string): string {
  const text = raw
    .replace(stringSequence, "")
    .replace(cursorForward, (_, count: string) => " ".repeat(Math.min(Number(count || 1), 80)))
    .replace(newRow, "\n")
    .replace(otherSequence, "")
    .split("\n")
    .map((line) => lastDrawing(line).replace(invisible, "").trimEnd())
    .join("\n")
    .replace(/^\n+/, "")
    .trimEnd();
  return root ? withoutRoot(text, root) : text;
}

function lastDrawing(line: string): string {
  const drawn = line.split("\r").findLast((part) => part !== "") ?? "";
  if (!drawn.includes("\b")) return drawn;
  const kept: string[] = [];
  for (const character of drawn) {
    if (character === "\b") kept.pop();
    else kept.push(character);
  }
  return kept.join("");
}

function withoutRoot(text: string, root: string): string {
  const parts = root.split(/[\\/]+/).filter((part) => part !== "");
  if (parts.length === 0) return text;
  const onWindows = /^(?:[a-z]:|\\\\)/i.test(root);
  const separator = "[\\\\/]{1,2}";
  const folders = parts.map((part) => `(?:${literal(part)}|${literal(asUrlPart(part))})`);
  const start = onWindows ? "[\\\\/]{0,2}" : "/";
  const pattern = `(?<![\\w.~/-])(?:file://)?${start}${folders.join(separator)}(?:(${separator})|(?![\\w.-]| \\w))`;
  return text.replace(new RegExp(pattern, onWindows ? "gi" : "g"), (_, inside?: string) =>
    inside ? "" : ".",
  );
}

function asUrlPart(part: string): string {
  return /\p{Cs}/u.test(part) ? part : encodeURI(part);
}

function literal(text: string): string {
  return text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
}
