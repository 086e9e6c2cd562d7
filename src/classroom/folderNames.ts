const work =
  "(?:week|wk|lab|hw|homework|assignment|exercise|lesson|unit|project|pset|attempt|version|submission)[-_ ]?\\d+";
const genericFolder = new RegExp(
  `^(?:\\..*|(?:socratic[-_ ]?)?(?:journals?|tutor|hand[-_ ]?ins?)|socratic|share|appdata|local|library|application support|downloads?|files?|uploads?|work|late|old|backups?|archive|(?:file |re)?submissions?|submission attachment\\(s\\)|${work})(?: ?\\(\\d+\\))?$`,
  "i",
);

/** As in `week-3-apatel`. */
export const numberedWork = new RegExp(`^${work}-`, "i");

/** Whether a folder's name could be a person's. */
export function isTelling(folder: string): boolean {
  return !genericFolder.test(folder);
}

/** In lower case, without accents or punctuation. */
export function wordsOfName(name: string): string[] {
  const plain = name.normalize("NFKD").replace(/[\u0300-\u036f'’]/g, "");
  return plain.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** Whether a folder's or an account's name holds a part of a person's name. */
export function resembles(label: string, name: string): boolean {
  const words = wordsOfName(label);
  return wordsOfName(name).some((word) =>
    word.length > 2 ? words.join("").includes(word) : word.length > 1 && words.includes(word),
  );
}
