// How a text may point to a file: by its name, its number, or one of its functions.
import { exerciseWord, sheetWord, spaced } from "./taskWords";

/** Names that any exercise might use. */
export const commonName =
  /^(?:main|app|index|program|solution|solve|script|src|code|test|run|init|starter|student|exercise|task|java|lib|to string)$/;
const exerciseNumber = new RegExp(
  `(?:^|(?:^| )(?:${exerciseWord}|e) )(\\d+(?: \\d+)*(?: [a-z](?![^ ]))?)`,
  "gu",
);
const sheetNumber = new RegExp(`(?:^| )${sheetWord} (\\d+)`, "u");
const fileName = /[\p{L}\d_-]{1,80}\.[a-z]{1,5}(?![\p{L}\d(])/giu;

export function stemOf(name: string): string {
  return name.replace(/(?<=.)\.[^.]*$/, "");
}

/** "2" for ex02.py or "Exercise 2", and "2 1" for "2.1 Loops". */
export function numberIn(name: string): string | undefined {
  return [...spaced(name).matchAll(exerciseNumber)][0]?.[1];
}

export function sheetIn(name: string): string | undefined {
  return sheetNumber.exec(spaced(name))?.[1];
}

/** The number that a heading starts with, and none that follows, as in "Exercise 2: 3 in a row". */
export function labelOf(heading: string): string | undefined {
  return numberIn(/^\D{0,20}\d[\d.]*[a-z]?\b/i.exec(heading)?.[0] ?? "");
}

export function hasWords(heading: string, name: string): boolean {
  const words = spaced(name);
  if (words.length < 3 || commonName.test(words)) return false;
  const title = ` ${spaced(heading)} `;
  const letters = words.replaceAll(" ", "");
  // highwater.py is named by "High water" too.
  const isThere = title.replaceAll(" ", "").includes(letters);
  return isThere && new RegExp(` ${letters.split("").join(" ?")} `).test(title);
}

function filesIn(text: string): string[] {
  return text.normalize("NFC").toLowerCase().match(fileName) ?? [];
}

export function namesFile(text: string, name: string): boolean {
  const wanted = name.normalize("NFC").toLowerCase();
  return wanted.includes(" ")
    ? text.toLowerCase().includes(wanted)
    : filesIn(text).includes(wanted);
}

/** Other programs in the same language. Tests are nobody's exercise. */
export function otherFiles(text: string, name: string): string[] {
  const ending = name.slice(stemOf(name).length).toLowerCase();
  return [...new Set(filesIn(text))].filter(
    (it) => it.endsWith(ending) && !namesFile(it, name) && !/test|check|grade/.test(it),
  );
}

/** A name that is also an ordinary word counts only where it is written as code. */
export function namesFunction(text: string, name: string): boolean {
  const asCode = spaced(name).includes(" ") ? `${name}(?!\\w)` : `${name}[(\`]`;
  return new RegExp(`(?<!\\w)${asCode}`).test(text);
}
