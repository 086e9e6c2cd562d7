import type { ErrorKind } from "./errorKinds";

/** What an obstacle can be about. Journals store these names, so they are never changed. */
export const programmingConcepts = [
  "syntax",
  "variables",
  "types",
  "arithmetic",
  "input-output",
  "strings",
  "booleans",
  "conditionals",
  "loops",
  "loop-bounds",
  "accumulation",
  "lists",
  "indexing",
  "searching",
  "nested-loops",
  "functions",
  "return-values",
  "scope",
  "mutation",
  "dictionaries",
  "recursion",
  "errors",
  "objects",
  "edge-cases",
] as const;
export type ProgrammingConcept = (typeof programmingConcepts)[number];

export const conceptOfError: Partial<Record<ErrorKind, ProgrammingConcept>> = {
  syntax: "syntax",
  indentation: "syntax",
  "unknown-name": "variables",
  "unknown-member": "types",
  type: "types",
  value: "types",
  arguments: "functions",
  "missing-return": "return-values",
  index: "indexing",
  key: "dictionaries",
  null: "edge-cases",
  division: "edge-cases",
  recursion: "recursion",
};
