export const MATCHES = ["lines", "words", "ending"] as const;
export type Match = (typeof MATCHES)[number];

/**
 * `lines` forgives only what a reader cannot see: line endings, spaces that end a line, blank lines
 * at the end, and how an accent is encoded. `words` also forgives all spacing. `ending` also
 * forgives whatever comes first, such as prompts.
 */
export function outputMatches(actual: string, expected: string, match: Match): boolean {
  if (match === "lines") return visible(actual) === visible(expected);
  const [got, wanted] = [words(actual), words(expected)];
  if (match === "words" || wanted === "" || got === wanted) return got === wanted;
  // "15", "-5" and "0.5" do not end with the answer "5".
  return got.endsWith(wanted) && /[\s:>=?]/.test(got.at(-wanted.length - 1) ?? "");
}

export function visible(text: string): string {
  const lines = text.normalize().split(/\r\n?|\n/);
  return lines
    .map((line) => line.trimEnd())
    .join("\n")
    .trimEnd();
}

function words(text: string): string {
  return text.normalize().trim().replace(/\s+/g, " ");
}
