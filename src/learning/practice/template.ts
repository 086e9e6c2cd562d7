import type { Misconception } from "../concepts";

export const languageNames = {
  python: "Python",
  javascript: "JavaScript",
  java: "Java",
  c: "C",
} as const;
export type PracticeLanguage = keyof typeof languageNames;
export const practiceLanguages = Object.keys(languageNames) as PracticeLanguage[];

const nearest: Record<string, PracticeLanguage> = { typescript: "javascript", cpp: "c" };

/** The language in which to ask someone who works in this one of VS Code's, if there is any. */
export function practiceLanguageOf(id = ""): PracticeLanguage | undefined {
  return practiceLanguages.find((it) => it === id || it === nearest[id]);
}

/** A short program, without its imports and its `main`. In a template it has holes, such as `$a`. */
export interface Snippet {
  /** Functions and classes, which come first. */
  define: string;
  code: string;
  /** What is typed into it. */
  input: string;
}

/** What someone with a misconception expects: what another program does, or these very words. */
export interface Expectation {
  misconception: Misconception;
  expects: Snippet | Outcome;
}

interface Common {
  /** Journals store it, so it is never changed. */
  id: string;
  language: PracticeLanguage;
  /** The id of the handbook page or the exercise that it is made from. */
  topic: string;
  concept: string;
  /** The id of the handbook page that a wrong answer leads to. */
  page?: string;
  /** It shows most of this exercise's solution, so it waits until that is done. */
  spoils?: string;
  /** How each hole is filled, beyond the usual ones. */
  data: Record<string, string>;
  snippet: Snippet;
}

export interface PredictTemplate extends Common {
  kind: "predict";
  /** An expression whose value is asked for, in place of the output. */
  value?: string;
  /** The program is meant to stop with an error. */
  fails: boolean;
  wrong: Expectation[];
}

export interface BugTemplate extends Common {
  kind: "bug";
  task: string;
  /** The snippet's `define` without the bug. */
  fixed: string;
  calls: string[];
  misconception: Misconception;
}

export interface OrderTemplate extends Common {
  kind: "order";
}

/** One program and one kind of question about it. With its holes filled, it is a variant. */
export type Template = PredictTemplate | BugTemplate | OrderTemplate;

/** What a program printed, then `errorMark` and the error's type if it stopped with one. */
export type Outcome = string;
export const errorMark = "\u001f";

export function partsOf(outcome: Outcome): { printed: string; error: string | undefined } {
  const [printed = "", error] = outcome.split(errorMark);
  return { printed, error };
}
