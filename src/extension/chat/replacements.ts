/** Offsets count in the text as it was given, whatever its line endings. */
export interface Replacement {
  from: number;
  to: number;
  text: string;
}

const mostEdits = 50;
const longestChange = 20_000;
const shape = `Give 1 to ${mostEdits} edits, each with an oldText and a newText.`;

/** Where each edit goes, in order. `text` is empty for a new file. A string says what is wrong. */
export function planReplacements(
  text: string,
  eol: "\n" | "\r\n",
  edits: unknown,
): Replacement[] | string {
  if (!Array.isArray(edits) || edits.length === 0 || edits.length > mostEdits) return shape;
  const withEol = (part: string): string => part.replace(/\r\n?|\n/g, eol);
  const planned: Replacement[] = [];
  let size = 0;
  for (const [index, edit] of edits.entries()) {
    const { oldText, newText } = (edit ?? {}) as Record<string, unknown>;
    if (typeof oldText !== "string" || typeof newText !== "string") return shape;
    size += oldText.length + newText.length;
    if (size > longestChange)
      return `A change can have at most ${longestChange} characters, so that it can be reviewed. Split it.`;
    if (/(?![\t\n\r])[\p{Cc}\p{Bidi_Control}]/u.test(newText))
      return `Edit ${index + 1} holds control characters, which a diff could hide. Leave them out.`;
    const old = withEol(oldText);
    if (old === "" && text !== "")
      return "The file already has text. Give the oldText to replace, or to add beside.";
    const from = text.indexOf(old);
    if (from < 0)
      return `The oldText of edit ${index + 1} is stale: it is not in the file now. Read the file again.`;
    if (old !== "" && text.includes(old, from + 1))
      return `The oldText of edit ${index + 1} occurs more than once. Include more of its surroundings.`;
    planned.push({ from, to: from + old.length, text: withEol(newText) });
  }
  const ordered = planned.toSorted((one, other) => one.from - other.from);
  const overlaps = ordered.some(({ from }, index) => {
    const before = ordered[index - 1];
    return before !== undefined && (from < before.to || from === before.from);
  });
  if (overlaps) return "Two edits overlap. Join them into one.";
  return replaced(text, ordered) === text ? "These edits change nothing." : ordered;
}

export function replaced(text: string, ordered: readonly Replacement[]): string {
  return ordered.reduceRight(
    (result, { from, to, text: part }) => result.slice(0, from) + part + result.slice(to),
    text,
  );
}
