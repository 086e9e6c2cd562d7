import { clip, clipStart } from "../text/clip";
import { findingsIn } from "./findings";
import type { RecordedRun } from "./run";
import { Timeline } from "./timeline";
import { walkBack } from "./walkBack";

const valueWidth = 40;
const rowWidth = 140;

/**
 * A run in a few lines, for a model. Steps are numbered from 0, as `predictionAt` takes them.
 * It holds the learner's values as they are, so the caller masks secrets.
 */
export function digestOf(run: RecordedRun, maxCharacters: number): string {
  const timeline = new Timeline(run);
  const count = timeline.steps.length;
  const findings = findingsIn(timeline).slice(0, 3);
  const noticed = findings.map(
    ({ note, step }) => `Noticed at step ${step}: ${oneLine(note, rowWidth)}`,
  );
  const head = [...summaryOf(run), ...noticed];
  const telling = [...findings, ...walkBack(timeline)].slice(0, 3).map(({ step }) => step);
  const fromEachEnd = Array.from({ length: Math.min(count, 20) }, (_, at) => [at, count - 1 - at]);
  const wanted = new Set([...telling.slice(0, 1), 0, count - 1, ...telling, ...fromEachEnd.flat()]);

  let room = maxCharacters - head.join("\n").length;
  const rows: { step: number; text: string }[] = [];
  for (const step of count > 0 ? wanted : []) {
    const text = rowOf(timeline, step);
    room -= text.length + 1;
    if (room < 0) break;
    rows.push({ step, text });
  }
  const inOrder = rows.toSorted((one, other) => one.step - other.step).map(({ text }) => text);
  return maxCharacters < 1 ? "" : clip([...head, ...inOrder].join("\n"), maxCharacters);
}

function summaryOf({ recording, input }: RecordedRun): string[] {
  const { outcome, value, error, errorLine, output, steps, stepsCut } = recording;
  const given = [
    input.call && `call ${oneLine(input.call, rowWidth)}`,
    input.stdin && `stdin ${JSON.stringify(clip(input.stdin, 2 * valueWidth))}`,
  ];
  const result = [
    `${outcome} after ${stepsCut ? "more than " : ""}${steps.length} steps`,
    value !== null && `gave back ${oneLine(value, 2 * valueWidth)}`,
    error !== null && oneLine(error, rowWidth) + (errorLine ? ` (line ${errorLine})` : ""),
    output !== "" && `printed ${JSON.stringify(clipStart(output, 2 * valueWidth))}`,
  ];
  return [
    `Input: ${given.filter(Boolean).join("; ") || "none"}`,
    `Outcome: ${result.filter(Boolean).join("; ")}`,
  ];
}

function rowOf(timeline: Timeline, step: number): string {
  const [frame, after] = [timeline.frameAt(step)?.id, timeline.after(step) ?? step];
  const call = timeline.calls.get(frame ?? 0);
  const printed = timeline.printedBy(step);
  const effects = [
    call?.firstStep === step && `in ${call.name}(${call.arguments})`,
    ...timeline
      .writes(step)
      .map((name) => `${name} = ${clip(timeline.textOf(name, frame, after) ?? "", valueWidth)}`),
    printed !== "" && `printed ${JSON.stringify(clip(printed, valueWidth))}`,
    call?.lastStep === step && call.returned !== undefined && `gave back ${call.returned}`,
  ].filter(Boolean);
  const place = `step ${step}, line ${timeline.lineAt(step)}`;
  return oneLine(effects.length > 0 ? `${place}: ${effects.join("; ")}` : place, rowWidth);
}

function oneLine(text: string, width: number): string {
  return clip(text, width).replace(/\s+/g, " ");
}
