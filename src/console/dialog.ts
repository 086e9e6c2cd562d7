import { randomUUID } from "node:crypto";
import type { Settings } from "../protocol/messages";
import type {
  Action,
  Method,
  Params,
  Refusal,
  RefusalCode,
  Result,
  View,
} from "../protocol/methods";
import { line, type Line } from "./blocks";
import type { ProgramRun, ProgramRunner } from "./programRunner";

/** What comes of a line: words for the learner, a further question, or nothing. */
export type Outcome = Dialog | { refused: string } | { done: string } | null;
export type Step = Outcome | Promise<Outcome>;

export interface Dialog {
  id: string;
  lines: Line[];
  /** Absent for something that is only to be read. */
  answer?: (text: string) => Step;
  /** The same question for a surface with buttons. Pressing one stands for typing its `text`. */
  buttons?: { about: Line[]; answers: { label: string; detail?: string; text: string }[] };
}

/** What a command may use. */
export interface Context {
  /** As it is now, also after a request. */
  readonly view: View;
  /** The settings that the tutor was started with. */
  settings: Settings;
  /** The task's file on disk. */
  file: string;
  request<Name extends Method>(name: Name, params: Params<Name>): Promise<Result<Name>>;
  /** Says what is taking a moment. */
  progress(text: string): void;
  explore(): Promise<Refusal | undefined>;
  /** Absent where the learner has another way to run their code. */
  runner?: ProgramRunner;
  runs: {
    last(): ProgramRun | undefined;
    /** `added` is the text that is new since the last time. */
    show(run: ProgramRun, added: string): void;
    /** Fires when the learner stops the command that is under way. */
    signal(): AbortSignal;
  };
}

export function dialog(lines: Line[], answer?: Dialog["answer"]): Dialog {
  return { id: randomUUID(), lines, answer };
}

/** Some of the engine's messages name buttons, which a terminal does not have. */
const ownWording: Partial<Record<RefusalCode, string>> = {
  "needs-task": "Say what the task is first: type it here, or /explore without one.",
  complete: "This task is complete. /notdone carries on.",
};

export function outcomeOf(refusal: Refusal | undefined, done?: string): Outcome {
  if (refusal) return { refused: ownWording[refusal.code] ?? refusal.message };
  return done ? { done } : null;
}

export function orThrow<Value extends object>(
  result: Value | Refusal | { problem: string },
): Value {
  if ("problem" in result) throw new Error(result.problem);
  if ("code" in result) throw new Error(result.message);
  return result;
}

export async function act(context: Context, action: Action): Promise<Outcome> {
  return outcomeOf(await context.request("socratic/act", action));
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
  const about = [line(title, "strong")];
  const asked = dialog([...about, ...lines, line(how, "muted")], (text) => {
    const choice = choices[Number(text) - 1];
    if (choice) return choice.choose();
    return text === "" ? null : { refused: how };
  });
  const answers = choices.map(({ label, detail }, index) => ({
    label,
    detail,
    text: `${index + 1}`,
  }));
  return { ...asked, buttons: { about, answers } };
}

/** Only a plain yes counts as one. */
export function yesOrNo(text: string): boolean | undefined {
  if (/^y(?:es)?\.?$/i.test(text)) return true;
  return /^no?\.?$/i.test(text) ? false : undefined;
}

export function confirm(lines: Line[], yes: () => Step, no: () => Step = () => null): Dialog {
  const how = "Type yes or no.";
  const asked = dialog([...lines, line(how, "strong")], (text) => {
    const agreed = yesOrNo(text);
    if (agreed === undefined) return { refused: how };
    return agreed ? yes() : no();
  });
  const answers = ["Yes", "No"].map((label) => ({ label, text: label }));
  return { ...asked, buttons: { about: lines, answers } };
}
