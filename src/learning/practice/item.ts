import { z } from "zod";
import type { Misconception } from "../concepts";
import { partsOf, type Outcome, type PracticeLanguage, type Snippet } from "./template";

/** What a learner is asked. It holds no answer. */
export interface Question {
  /** Backticks mark code. */
  prompt: string;
  /** What the code is meant to do. */
  task?: string;
  /** Empty when all of the code is to be put in order. */
  program: string;
  /** What is typed into the program. */
  input?: string;
  form:
    | { kind: "choose"; options: Shown[] }
    | { kind: "type" }
    | { kind: "order"; lines: string[]; output: string };
}

/** Code or output, and words that follow it, such as "an error". Either may be empty. */
export interface Shown {
  text: string;
  words: string;
}

export const replySchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("choose"), option: z.int().min(0) }),
  z.object({ kind: z.literal("type"), text: z.string() }),
  /** The places, in the question, of the lines from first to last. */
  z.object({ kind: z.literal("order"), lines: z.array(z.int()) }),
  /** "It stops with an error", in place of typing. */
  z.object({ kind: z.literal("error") }),
  z.object({ kind: z.literal("unsure") }),
]);
export type Reply = z.infer<typeof replySchema>;

export interface Marking {
  right: boolean;
  /** What running the code shows. */
  facts: (Shown & { label: string })[];
  /** The belief that leads to their very answer. */
  held?: Misconception;
  /** The belief that the question is built round, whether they hold it or not. */
  trap?: Misconception;
  /** Their own order of the lines, when it is wrong, so that it can be run. */
  attempt?: Snippet;
}

/** A variant, made ready to ask. */
export interface Item {
  question: Question;
  /** The chance of a right answer without knowing. */
  guess: number;
  /** Undefined for a reply that does not fit the question. */
  mark(reply: Reply): Marking | undefined;
}

/** `naming` an error by its type would set the real outcome apart from the believed ones. */
export function shown(outcome: Outcome, naming: "named" | "unnamed" = "named"): Shown {
  const { printed, error } = partsOf(outcome);
  if (error === undefined) return { text: printed, words: printed === "" ? "Nothing" : "" };
  if (error === "endless") return { text: "", words: "It never reaches a result" };
  const type = naming === "named" ? ` (${error})` : "";
  return {
    text: printed,
    words: `${printed === "" ? "It" : "Then it"} stops with an error${type}`,
  };
}

const mains: Partial<Record<PracticeLanguage, string>> = {
  java: "public static void main(String[] args) {",
  c: "int main(void) {",
};

/** Statements are shown alone, unless there are functions to tell them from. */
export function listing({ define, code }: Snippet, language: PracticeLanguage): string {
  const main = define && code && mains[language];
  const body = main ? `${main}\n${code.replace(/^(?=.)/gm, "  ")}\n}` : code;
  return [define, body].filter(Boolean).join("\n\n");
}
