import type { View } from "../protocol/methods";
import { inputText, type RecordedRun } from "../protocol/stepper";
import { inputFromText } from "../tutor/steps/inputs";
import { stepTable } from "../tutor/steps/stepTable";
import { exactLines, line, type Block, type Line } from "./blocks";
import { act, type Context, type Step } from "./dialog";

/** A command is one line, so `\n` in it separates the lines that the program reads. */
export function watchRun(context: Context, text: string): Step {
  if (text === "") return act(context, { kind: "watch" });
  const { call, stdin } = inputFromText(text);
  return act(context, { kind: "watch", input: { call, stdin: stdin?.replaceAll("\\n", "\n") } });
}

/** The table of a run that the learner asked for. */
export function stepsBlock(
  { stepper, files, dialogue, phase }: View,
  run: RecordedRun | undefined,
): Block[] {
  // Leaving closes an open prediction, and the whole table would then answer it.
  if (phase === "ended") return [];
  const lastTurn = dialogue.findLast((turn) => turn.role === "tutor")?.id ?? 0;
  // Once the talk has moved on, the table would only push the answers out of sight.
  if (!stepper?.requested || lastTurn > stepper.turn) return [];
  const title = `${files[0]?.path}, ${inputText(stepper.input)}`;
  const block = (...lines: Line[]): Block[] => [{ id: `steps ${stepper.id}`, focus: true, lines }];
  if (stepper.problem) return block(line(stepper.problem, "warning"));
  if (!run) return block(line(`Running ${title}, on a copy…`, "muted"));
  if (stepper.outdated)
    return block(line("Your code has changed since that run. /watch runs it again.", "muted"));
  const table = stepTable(run.recording, run.code, { hasEnded: !stepper.predicting });
  return block(line(`Steps of ${title}`, "strong"), ...exactLines(table));
}

export function stepsHint({ actions, dialogue, watchInput = {} }: View): Block[] {
  const last = dialogue.at(-1);
  const isOffered = last?.role === "tutor" && last.input && actions.includes("watch");
  const text = actions.includes("show-me")
    ? "Type your prediction, or /show to see what happens."
    : isOffered && `/watch runs your program ${inputText(watchInput)}, and lists its steps.`;
  return text ? [{ id: "steps hint", lines: [line(text, "muted")] }] : [];
}
