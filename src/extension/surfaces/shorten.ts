/** A question on one line of at most this many characters. */
export function shorten(question: string, most: number): string {
  const characters = [...question.replaceAll("`", "").replace(/\s+/g, " ")];
  return characters.length > most
    ? `${characters.slice(0, most - 1).join("")}…`
    : characters.join("");
}
