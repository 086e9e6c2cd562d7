import type { View } from "../protocol/methods";
import { line } from "./blocks";
import { act, dialog, type Context, type Outcome } from "./dialog";

type Steps = View["plan"];

const usage =
  "/plan add WORDS adds a step. /plan tick 1 ticks or unticks it. /plan remove 1 removes it.";

/** Carries out `/plan`, and shows the plan as it then is. */
export async function plan(context: Context, argument: string): Promise<Outcome> {
  if (argument === "") return listOf(context.view.plan);
  const steps = changed(context.view.plan, argument);
  if (!steps) return { refused: `The plan was not changed. ${usage}` };
  return (await act(context, { kind: "set-plan", steps })) ?? listOf(steps);
}

function changed(steps: Steps, argument: string): Steps | undefined {
  const [, text] = /^add\s+(.+)$/is.exec(argument) ?? [];
  if (text) return [...steps, { text, done: false }];
  const [, verb, number] = /^(tick|remove)\s+(\d+)$/.exec(argument.toLowerCase()) ?? [];
  const index = Number(number) - 1;
  const step = steps[index];
  if (!step) return undefined;
  return verb === "tick"
    ? steps.with(index, { ...step, done: !step.done })
    : steps.toSpliced(index, 1);
}

function listOf(steps: Steps): Outcome {
  const current = steps.findIndex(({ done }) => !done);
  return dialog([
    line(steps.length > 0 ? "Your plan" : "No plan yet. How would you do it by hand?", "strong"),
    ...steps.map(({ text, done }, index) =>
      line(
        text,
        done ? "muted" : "plain",
        `${index === current ? ">" : " "} ${index + 1}. [${done ? "x" : " "}] `,
      ),
    ),
    line(usage, "muted"),
  ]);
}
