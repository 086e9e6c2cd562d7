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
