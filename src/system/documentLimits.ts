/** For a document that may hold a task. docs/reference.md states each of them. */
export const documentLimits = {
  textBytes: 500_000,
  /** A PDF or a web page, which may carry pictures. */
  convertedBytes: 20e6,
  pages: 50,
  timeMs: 15_000,
  memoryBytes: 1e9,
} as const;

export type Converted =
  { text: string } | { failure: "scanned" | "locked" | "broken" | "too-long" };
