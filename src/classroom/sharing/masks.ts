import { maskSecrets } from "../../tutor/source/secrets";

/** Each matches the folders of a path, and leaves the file's name. */
const folders = [
  /\b(?:file|vscode-[a-z-]{1,30}):\/[^\s"'`)]{0,500}\//g,
  // Not `"x:\n\t"`, which is a string with escapes.
  /(?<![\w%])[C-Zc-z]:(?:\\{1,2}(?![nt])|\/(?!\/))(?:[^\\/\n"'`<>|:*?]{1,100}[\\/]{1,2}){1,30}/g,
  /(?<![\w\\])\\\\[\w.$-]{2,64}\\(?:[^\\\n"'`<>|:*?]{1,100}\\){1,30}/g,
  /(?<![\w/.)\]])\/(?:home|Users|mnt|media|Volumes|var|tmp|srv|root|private|workspaces?|nfs|net|afs|export)\/(?:[^/\s"'`:]{1,100}(?: [^/\s"'`:]{1,40}){0,3}\/){1,30}/g,
];
const userAtHost = /(?<![\w.-])[\w.-]{1,64}@[A-Za-z][\w.-]{0,100}/g;

/** A class repeats its tasks and error messages thousands of times, and masking them is slow. */
const recent = new Map<string, string>();
const mostRecent = 2_000;
const longestRecent = 4_000;

/** Masks secrets, and the folders that would tell whose machine this is. */
export function maskPrivate(text: string): string {
  const masked =
    recent.get(text) ?? maskSecrets(folders.reduce((rest, it) => rest.replace(it, "…/"), text));
  if (recent.size >= mostRecent) recent.clear();
  if (text.length <= longestRecent) recent.set(text, masked);
  return masked;
}

/** A terminal's output can also hold the shell's prompt. */
export function maskOutput(text: string): string {
  return maskPrivate(text).replace(userAtHost, "[user]");
}

/** The folder of a file's URI, in each way that a program might print it. */
export function spellingsOfFolder(uri: string): string[] {
  const encoded = /^[\w+.-]+:(?:\/\/[^/]*)?(\/[^?#]+\/)/.exec(uri)?.[1];
  if (encoded === undefined) return [];
  const plain = encoded.replace(/(?:%[0-9a-f]{2})+/gi, (run) =>
    new TextDecoder().decode(Uint8Array.from(run.slice(1).split("%"), (hex) => parseInt(hex, 16))),
  );
  return [encoded, plain, plain.replaceAll("/", "\\")];
}

const codeMark = "[code]";

const codeShapes = [
  /```[^]*?(?:```|$)/g,
  /`[^`]*`/g,
  // A whole line that ends, or begins, as only a statement does.
  /^.*[;{}][ \t]*$/gm,
  /^[ \t]*(?:#include\b|(?:def|class|for|while|if|elif|else|try|except)\b.*:[ \t]*$|(?:\w+ )?[\w.[\]]+ ?[-+*/]?= ?\S).*/gm,
  /^(?: {4}|\t)[ \t]*(?:return|break|continue|pass|import)\b.*/gm,
  // A call or a subscript, in the middle of a sentence.
  /(?<![\w.])[\w.]{1,80}(?:\((?!s\))(?:[^()\n]|\([^()\n]{0,200}\)){0,200}\)|\[[^\]\n]{0,80}\])+/g,
  // An assignment or a comparison, likewise.
  /(?<![\w.[\]])[\w.[\]]{1,80}(?: ?(?:[-+*/%=!<>]==?|[=<>]) ?-?[\w[\]"']{1,80}(?:\.\w{1,80}| ?[-+*/%] ?[\w[\]]{1,80}){0,20})+/g,
];

/** Replaces quoted code, what has the shape of code, and these lines of a program. */
export function withoutCode(text: string, lines: readonly string[] = []): string {
  const shapeless = codeShapes.reduce((rest, shape) => rest.replace(shape, codeMark), text);
  return lines.reduce((rest, line) => rest.replaceAll(line, codeMark), shapeless);
}

const shortestLine = 6;

/** The lines of these programs that could not pass for prose, longest first. */
export function tellingLines(programs: readonly string[]): string[] {
  const lines = new Set(programs.flatMap((code) => code.split("\n").map((line) => line.trim())));
  return [...lines]
    .filter((line) => line.length >= shortestLine && /[=<>*+%/_]|\w[-.]\w|^return /.test(line))
    .toSorted((a, b) => b.length - a.length);
}
