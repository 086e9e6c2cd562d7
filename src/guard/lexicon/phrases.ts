import { fold } from "../fold";

/** The phrases of a list, which separates them with `|`, spelled as folded text is. */
export function split(list: string): string[] {
  return fold(list)
    .split("|")
    .map((phrase) => phrase.trim().replace(/\s+/g, " "))
    .filter((phrase) => phrase !== "");
}

/** A pattern for any phrase of a list. `*` stands for a word's ending, `...` for a few words. */
export function anyOf(list: string): string {
  const patterns = split(list).map((phrase) =>
    phrase.replaceAll("*", "[^ ]*").replaceAll(" ...", "(?: [^ ,]+){0,7}"),
  );
  return `(?:${patterns.join("|")})`;
}

/** Finds any phrase of a list in lower-case tokens that are set off by spaces. */
export function phrases(list: string): RegExp {
  return new RegExp(` ${anyOf(list)} `);
}
