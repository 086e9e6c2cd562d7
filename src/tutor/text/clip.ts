export function clip(text: string, max: number): string {
  if (text.length <= max) return text;
  // Never leave half of a surrogate pair, which some services refuse as invalid JSON.
  return `${text.slice(0, Math.max(0, max - 1)).replace(/[\uD800-\uDBFF]$/, "")}…`;
}

export function clipStart(text: string, max: number): string {
  if (text.length <= max) return text;
  return `…${text.slice(text.length - max + 1).replace(/^[\uDC00-\uDFFF]/, "")}`;
}

/** The engine sees LF alone, so that diffs and anchors are the same on every system. */
export function normaliseText(text: string): string {
  return text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
}
