import { levelSchema } from "../../learning/events";
import { levelNames, resultNames, stageNames } from "../../learning/recordMarkdown";
import type { CheckpointView } from "../../protocol/methods";
import { line, type Block, type Line } from "./blocks";

type In<State> = Extract<CheckpointView, { state: State }>;

const marks = { demonstrated: "✓ ", contradicted: "✗ ", missing: "○ " };

/** While it runs, the checkpoint shares the page with warnings alone. */
export function checkpointIsRunning(
  checkpoint: CheckpointView | undefined,
): checkpoint is In<"planning" | "asking" | "cleared"> {
  return checkpoint !== undefined && checkpoint.state !== "offered" && checkpoint.state !== "over";
}

export function checkpointBlocks(checkpoint: CheckpointView): Block[] {
  const { state, notice } = checkpoint;
  const blocks: Block[] = [
    {
      id: "checkpoint",
      focus: state !== "offered",
      spoken: state === "asking",
      lines: linesOf(checkpoint),
    },
    { id: "attempt", focus: true, lines: state === "asking" ? attempt(checkpoint) : [] },
    { id: "checkpoint notice", focus: true, lines: notice ? [line(notice, "warning")] : [] },
  ];
  return blocks.filter(({ lines }) => lines.length > 0);
}

function linesOf(checkpoint: CheckpointView): Line[] {
  switch (checkpoint.state) {
    case "offered":
      return invitation(checkpoint);
    case "planning":
      return [line("Preparing your checkpoint…", "muted")];
    case "asking":
      return stage(checkpoint);
    case "cleared":
      return [
        line(`You cleared “${levelNames[checkpoint.level]}”`, "good"),
        line(`One step up is “${levelNames[checkpoint.next]}”: ${checkpoint.nextBar}`),
        line("Type yes to step up, or no to finish here."),
      ];
    case "over":
      return inspection(checkpoint);
  }
}

function invitation({ bars, judged }: In<"offered">): Line[] {
  const credit = judged ? "" : " With no model these are self-checks, which earn no credit.";
  return [
    line("Checkpoint: show that you understand it", "strong"),
    ...levelSchema.options.map((level, index) =>
      line(`${levelNames[level]}. ${bars[level]}`, "plain", `${index + 1}. `),
    ),
    line(`Type a number, or /skip. It takes a few minutes.${credit}`, "muted"),
  ];
}

function stage({ stage: name, stages, judged, prompt, bar }: In<"asking">): Line[] {
  const count = `${stages.indexOf(name) + 1} of ${stages.length}${judged ? "" : ", self-check"}`;
  return [
    line(`${stageNames[name]} (${count})`, "strong"),
    // A transfer task may hold code.
    ...prompt.split("\n").map((text) => ({ ...line(text, "question"), exact: /^\s/.test(text) })),
    ...(bar ? [line(`Your bar: ${bar}`, "muted")] : []),
    line("Answer in your own words. /skip stops here.", "muted"),
  ];
}

function attempt({ lastAnswer, followUp, waiting }: In<"asking">): Line[] {
  if (!lastAnswer) return [];
  const next = {
    "for-model": line("Reading your answer…", "muted"),
    "for-retry": line("/retry has it judged again.", "muted"),
    no: line(followUp ?? "", "question"),
  };
  return [line(lastAnswer, "plain", "You: "), next[waiting]];
}

function inspection({ result, level, inspection: concepts, selfChecks }: In<"over">): Line[] {
  const bar = level && concepts.length > 0 ? ` (${levelNames[level]})` : "";
  return [
    line(`Checkpoint: ${resultNames[result]}${bar}`, result === "met" ? "good" : "strong"),
    ...concepts.flatMap(({ title, stages }) => [
      line(title, "strong"),
      ...stages.flatMap(({ stage: name, verdict, words, earlier, rejected }) => [
        line(`${stageNames[name]}: ${verdict}`, "plain", marks[verdict]),
        ...[
          words ? `“${words}”` : "Not answered.",
          earlier && `At first you wrote “${earlier}”, which contradicts it.`,
          rejected.length > 0 && `The model's verdict was turned down. ${rejected.join(" ")}`,
        ].flatMap((text) => (text ? [line(text, "muted", "  ")] : [])),
      ]),
    ]),
    ...selfChecks.map(({ stage: name, answer }) =>
      line(`${stageNames[name]}, not judged: ${answer}`),
    ),
    line("/record saves your reasoning record. /end leaves.", "muted"),
  ];
}
