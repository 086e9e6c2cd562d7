import type { ProgrammingConcept } from "../model/conceptIds";

export const pageKinds = ["concept", "error", "setup"] as const;

export interface HandbookPage {
  /** The file's name without `.md`. */
  id: string;
  title: string;
  kind: (typeof pageKinds)[number];
  concept?: ProgrammingConcept | undefined;
  /** Ways in which a beginner would ask for this page. */
  asks: readonly string[];
  /** Literal fragments of the error messages that this page explains. */
  errors: readonly string[];
  /** Markdown, without the title. */
  body: string;
}

/** Whether a message is just the page's title. */
export function isTitleOf({ title }: Pick<HandbookPage, "title">, message: string): boolean {
  const bare = (text: string): string => text.toLowerCase().replace(/^["“ ]+|["”.? ]+$/g, "");
  return bare(title) === bare(message);
}
