import { randomUUID } from "node:crypto";
import type { Method, Params, Result, View } from "../../protocol/methods";
import type { TutorHost } from "../../server/tutorHost";
import { line, type Line } from "./blocks";

/** What comes of a line: words for the learner, a further question, or nothing. */
export type Outcome = Dialog | { refused: string } | { done: string } | null;
export type Step = Outcome | Promise<Outcome>;

export interface Dialog {
  id: string;
  lines: Line[];
  /** Absent for something that is only to be read. */
  answer?: (text: string) => Step;
}

/** What a command may use. */
export interface Context {
  host: TutorHost;
  view: View;
  /** The task's file on disk. */
  file: string;
  request<Name extends Method>(name: Name, params: Params<Name>): Promise<Result<Name>>;
  /** Says what is taking a moment. */
  progress(text: string): void;
  explore(): Promise<string | null>;
}

export function dialog(lines: Line[], answer?: Dialog["answer"]): Dialog {
  return { id: randomUUID(), lines, answer };
}

export function refusal(problem: string | null, done?: string): Outcome {
  if (problem) return { refused: problem };
  return done ? { done } : null;
}

export interface Choice {
  label: string;
  detail?: string;
  choose(): Step;
}

export function menu(title: string, choices: Choice[]): Dialog {
  const lines = choices.flatMap(({ label, detail }, index) => [
    line(label, "plain", `${index + 1}. `),
    ...(detail ? [line(detail, "muted", "   ")] : []),
  ]);
  const how = "Type a number, or an empty line to go back.";
  return dialog([line(title, "strong"), ...lines, line(how, "muted")], (text) => {
    const choice = choices[Number(text) - 1];
    if (choice) return choice.choose();
    return text === "" ? null : { refused: how };
  });
}

/** Only a plain yes counts as one. */
export function yesOrNo(text: string): boolean | undefined {
  if (/^y(?:es)?\.?$/i.test(text)) return true;
  return /^no?\.?$/i.test(text) ? false : undefined;
}

export function confirm(lines: Line[], yes: () => Step, no: () => Step = () => null): Dialog {
  const how = "Type yes or no.";
  return dialog([...lines, line(how, "strong")], (text) => {
    const agreed = yesOrNo(text);
    if (agreed === undefined) return { refused: how };
    return agreed ? yes() : no();
  });
}
