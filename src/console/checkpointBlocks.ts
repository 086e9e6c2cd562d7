import { levelSchema } from "../learning/events";
import {
  anotherGo,
  levelNames,
  markings,
  outcomeInWords,
  predictingOffer,
  scoreInWords,
  stageNames,
  verdictInWords,
  versionInWords,
  type Invitation,
  type Teaching,
} from "../protocol/checkpoint";
import type { CheckpointView } from "../protocol/methods";
import { tableText } from "../tutor/steps/stepTable";
import { exactLines, line, markdownLines, type Block, type Line } from "./blocks";

type In<State> = Extract<CheckpointView, { state: State }>;

/** While it runs, the checkpoint shares the page with warnings alone. */
export function checkpointIsRunning(
  checkpoint: CheckpointView | undefined,
): checkpoint is Exclude<CheckpointView, In<"offered" | "over">> {
  return checkpoint !== undefined && checkpoint.state !== "offered" && checkpoint.state !== "over";
}

export function checkpointBlocks(checkpoint: CheckpointView): Block[] {
  const { state, notice } = checkpoint;
  const teaching = "teaching" in checkpoint ? checkpoint.teaching : undefined;
  const blocks: Block[] = [
    { id: "teaching", focus: true, spoken: true, lines: teaching ? explanation(teaching) : [] },
    {
      id: "checkpoint",
      focus: state !== "offered" && !teaching,
      spoken: state === "asking",
      lines: linesOf(checkpoint),
    },
    { id: "attempt", focus: true, lines: attempt(checkpoint) },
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
    case "teaching":
      return [line("The book closes next. Type next when you have read this.")];
    case "predicting":
      return prediction(checkpoint);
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

function invitation({ bars, judged, canPredict }: Invitation): Line[] {
  const credit = judged ? "" : " With no model, 1 to 3 are self-checks, which earn no credit.";
  const { name, bar, approval } = predictingOffer;
  return [
    line("Checkpoint: show that you understand it", "strong"),
    ...levelSchema.options.map((level, index) =>
      line(`${levelNames[level]}. ${bars[level]}`, "plain", `${index + 1}. `),
    ),
    ...(canPredict ? [line(`${name}. ${bar} ${approval}`, "plain", "4. ")] : []),
    line(`Type a number, or /skip. It takes a few minutes.${credit}`, "muted"),
  ];
}

function explanation({ text, fix, page }: Teaching): Line[] {
  return [
    line("Here is the idea", "strong"),
    ...text.split("\n").map((part) => line(part)),
    ...(fix ? [line("Your code before:", "muted"), ...exactLines(fix.before)] : []),
    ...(fix ? [line("After your fix:", "muted"), ...exactLines(fix.after)] : []),
    ...(page ? [line(`Handbook: ${page.title}`, "strong"), ...markdownLines(page.body)] : []),
  ];
}

function prediction(asked: In<"predicting">): Line[] {
  const { number, total, code, firstLine, question } = asked;
  const numbered = code
    .split("\n")
    .map((text, at) => `${`${firstLine + at}`.padStart(3)}  ${text}`);
  return [
    line(`Predict (${number} of ${total}): ${versionInWords(asked)}`, "strong"),
    ...exactLines(numbered.join("\n")),
    line(question, "question"),
    line("Type the value. /explain shows it, and /skip stops here.", "muted"),
  ];
}

function marking({ marked, code, firstLine }: In<"predicting">): Line[] {
  if (!marked) return [];
  const { result, said, fact, steps } = marked;
  const source = `${"\n".repeat(firstLine - 1)}${code}`;
  return [
    ...(said ? [line(said, "plain", "You: ")] : []),
    line(`${markings[result].headline} ${fact}`, result === "right" ? "good" : "strong"),
    ...(result === "right" ? [] : exactLines(tableText(steps, source))),
    line("Type next to go on.", "muted"),
  ];
}

function stage({ stage: name, stages, judged, prompt, bar }: In<"asking">): Line[] {
  const count = `${stages.indexOf(name) + 1} of ${stages.length}${judged ? "" : ", self-check"}`;
  return [
    line(`${stageNames[name]} (${count})`, "strong"),
    // A transfer task may hold code.
    ...prompt.split("\n").map((text) => ({ ...line(text, "question"), exact: /^\s/.test(text) })),
    ...(bar ? [line(`Your bar: ${bar}`, "muted")] : []),
    line("Answer in your own words. /explain explains it, and /skip stops here.", "muted"),
  ];
}

function attempt(checkpoint: CheckpointView): Line[] {
  if (checkpoint.state === "predicting") return marking(checkpoint);
  if (checkpoint.state !== "asking" || !checkpoint.lastAnswer) return [];
  const { lastAnswer, followUp, waiting } = checkpoint;
  const next = {
    "for-model": line("Reading your answer…", "muted"),
    "for-retry": line("/retry has it judged again.", "muted"),
    no: line(followUp ?? "", "question"),
  };
  return [line(lastAnswer, "plain", "You: "), next[waiting]];
}

function inspection(over: In<"over">): Line[] {
  const { result, cleared, selfChecks, predictions, again } = over;
  const approval = `/predict asks about new cases. ${predictingOffer.approval}`;
  return [
    line(`Checkpoint: ${outcomeInWords(over)}`, result === "met" ? "good" : "strong"),
    ...(cleared ? [line(`You cleared “${levelNames[cleared]}”.`, "good")] : []),
    ...over.inspection.flatMap(({ title, stages }) => [
      line(title, "strong"),
      ...stages.flatMap((found) => {
        const { mark, headline, notes } = verdictInWords(found);
        return [
          line(`${stageNames[found.stage]}: ${headline}`, "plain", `${mark} `),
          ...notes.map(({ lead, words }) =>
            line([lead, words && `“${words}”`].filter(Boolean).join(" "), "muted", "  "),
          ),
        ];
      }),
    ]),
    ...selfChecks.map(({ stage: name, answer }) =>
      line(`${stageNames[name]}, not judged: ${answer}`),
    ),
    ...(predictions.length > 0 && result !== "predicted"
      ? [line(scoreInWords(predictions), "strong")]
      : []),
    ...predictions.map((it) =>
      line(
        `${versionInWords(it)}. ${it.question} ${it.fact}`,
        "plain",
        `${markings[it.result].mark} `,
      ),
    ),
    ...(again.includes("again") ? [line(`${anotherGo} Type /again.`)] : []),
    ...(again.includes("predict") ? [line(approval, "muted")] : []),
    ...(over.invitation ? invitation(over.invitation) : []),
    line("/record saves your reasoning record. /quit leaves.", "muted"),
  ];
}
