import type { RunInput } from "../../../tutor/steps/format";

/** What a version of the program is run on. */
export interface Data {
  input: RunInput;
  /** For a program that holds its own data: a line of it, and that line with other values. */
  edit?: [line: string, changed: string];
}

const longestLine = 200;
const shifts = [2, -1, 3, 1, -2, 4, 5];
const words = "orange kiwi level pepper idea noon melon plum eerie audio cocoa".split(" ");
const literal = /"[^"\n]*"|'[^'\n]*'|(?<![\w.])\d+(?!\w)/g;
const comparedWith = /[=!]==?\s*(-?\d+|"[^"\n]*"|'[^'\n]*')/g;
const longWord = /\p{L}{2,}/gu;
const assignment = /^([^=#(]*\w[\w[\] ]*=\s*)([^=]+)$/;

/** Data of the same shape with other values. Each `turn` gives different ones. */
export function changedData(input: RunInput, code: string, turn: number): Data | undefined {
  const { call, stdin } = input;
  if (call) return { input: { ...input, call: changedLiterals(call, turn, code) } };
  if (stdin) return { input: { stdin: changedLines(stdin, turn) } };
  for (const line of code.split("\n").filter(({ length }) => length <= longestLine)) {
    const [, name, value = ""] = assignment.exec(line) ?? [];
    // A total or a counter starts at 0 or 1, and is no data.
    const isData =
      /^[\s,.:;[\]{}()-]*$/.test(value.replace(literal, "")) && !/^[01]\W*$/.test(value);
    const changed = `${name}${changedLiterals(value, turn, code)}`;
    if (name && isData && changed !== line) return { input, edit: [line, changed] };
  }
  return undefined;
}

/** A word beside numbers is often a command or a key, so every other turn leaves the words alone. */
function changedLiterals(text: string, turn: number, code = ""): string {
  const keepsWords = turn % 2 === 0 && text.match(literal)?.some((it) => /^\d/.test(it));
  let place = 0;
  const sought = [...code.matchAll(comparedWith)].map(([, value]) => value);
  return text.replace(literal, (value, at: number) => {
    // A last item that the code looks for is an end marker, and the task is about it.
    const isLast =
      /,\s*-?$/.test(text.slice(0, at)) && /^\s*[\]}]/.test(text.slice(at + value.length));
    if (isLast && sought.includes(text[at - 1] === "-" ? `-${value}` : value)) return value;
    if (/^\d/.test(value)) return changedNumber(value, turn + place++);
    return keepsWords
      ? value
      : `${value[0]}${changedWords(value.slice(1, -1), text, turn)}${value[0]}`;
  });
}

/** The first line may say how many follow, and a last 0 or -1 that there are no more. */
function changedLines(stdin: string, turn: number): string {
  const lines = stdin.replace(/\n$/, "").split("\n");
  const changed = lines.map((line, at) => {
    const isCount = at === 0 && turn % 2 === 0;
    const isEnd = at === lines.length - 1 && /^(?:0|-1|done|quit|q|stop|end)$/i.test(line);
    if (lines.length > 1 && (isCount || isEnd)) return line;
    return /\d/.test(line) ? changedLiterals(line, turn + at) : changedWords(line, stdin, turn);
  });
  return `${changed.join("\n")}\n`;
}

function changedNumber(digits: string, turn: number): string {
  const value = Number(digits);
  const shift = (shifts[turn % shifts.length] ?? 1) * (value >= 20 ? 7 : 1);
  return digits.length > 9 ? digits : String(value + shift > 0 ? value + shift : value - shift);
}

/**
 * Anything but plain words, such as a file's name, is left as it is. So is a single letter.
 * Words that are the same in the `whole` input stay the same, and different ones different.
 */
function changedWords(text: string, whole: string, turn: number): string {
  if (!/^[\p{L} ,!?]*$/u.test(text)) return text;
  const known = [...new Set(whole.toLowerCase().match(longWord))];
  return text.replace(longWord, (word) => {
    const other = words[(known.indexOf(word.toLowerCase()) + 3 * turn) % words.length] ?? word;
    return /^\p{Lu}/u.test(word) ? other.charAt(0).toUpperCase() + other.slice(1) : other;
  });
}
