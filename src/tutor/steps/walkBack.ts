import { leadingTo } from "./finding";
import type { Prediction } from "./prediction";
import { askError, askNextLine, askPasses, askPrinted, askReturned, askValue } from "./questions";
import type { Loop } from "./structure";
import type { Timeline } from "./timeline";
import { quote } from "./wording";

const mostWrites = 12;
const earlySteps = 20;
const reading =
  /^(?:input|scanf|cin|getchar|gets|fgets|getline|next(?:Int|Double|Line)|readLine|prompt)$/;

const usualCount =
  / = (?:0 ; \S+ <|1 ; \S+ <=) \S+ (?:\. \S+ (?:\( \) )?)?; | in range \( (?:0 , )?(?:\S+|len \( \S+ \)) \) :/;

interface Write {
  step: number;
  name: string;
}

/** Questions on the lines that made what was printed or returned, most telling first. */
export function walkBack(timeline: Timeline): Prediction[] {
  const { steps, calls, loops, run } = timeline;
  // A run that never ends has no last result, and nobody could trace it to the last step kept.
  const isEndless = run.recording.stepsCut && run.recording.outcome !== "finished";
  const considered = isEndless ? steps.slice(0, earlySteps) : steps;
  const printing = considered.findLastIndex((_, step) => timeline.printedBy(step).trim() !== "");
  const isPrinted =
    printing !== -1 && (run.input.call === undefined || run.recording.value === null);
  const last = isPrinted ? printing : considered.length - 1;
  const test = decidingTest(timeline, (timeline.after(last) ?? last + 1) - 1);
  const made = writesBehind(timeline, last);
  const writes = made.length > 0 || test === undefined ? made : writesBehind(timeline, test);
  const worked = writes.filter(({ step }) => isWorkedOut(timeline, step));

  const inLoops = worked.filter(({ step }) => timeline.loopsAt(step).length > 0);
  const inLoop = inLoops.find((write) => makesADifference(timeline, write)) ?? inLoops[0];
  const lastPass = inLoop && askLastPass(timeline, inLoop);
  // The loops that the result came through, and then the others, latest first.
  const feeding = [last, ...writes.map(({ step }) => step)].flatMap((step) =>
    timeline.loopsAt(step).toReversed(),
  );
  const candidates = [...new Set([...feeding, ...loops.toReversed()])];
  const bounded = candidates.find((loop) => hasOwnBounds(timeline, loop));
  const passesOf = (loop?: Loop): Prediction | undefined => loop && askPasses(timeline, loop);
  const values = worked.map(({ step, name }) => askValue(timeline, step, [name]));
  const path = test === undefined ? undefined : askNextLine(timeline, test);
  const printed = isPrinted ? askPrinted(timeline, last, runsTogether(timeline, last)) : undefined;
  const [call] = calls.values();
  const failing = timeline.failingStep();

  // A loop that runs until something happens goes wrong in what its last pass takes in.
  const source = timeline.loopsAt(inLoop?.step ?? -1).at(-1);
  const isOpenEnded = source !== undefined && !isCounting(timeline, source);
  // What is printed piece by piece is itself the work of the loop.
  const isBuiltUp = timeline.loopsAt(last).length > 0 || runsTogether(timeline, last);
  return [
    isBuiltUp ? printed : undefined,
    isOpenEnded ? lastPass : undefined,
    passesOf(bounded),
    printed,
    lastPass,
    values[0],
    path,
    passesOf(candidates[0]),
    ...values,
    call && askReturned(timeline, call),
    failing === undefined ? undefined : askError(timeline, failing),
    ...writes.map(({ step, name }) => askValue(timeline, step, [name])),
  ].filter((prediction) => prediction !== undefined);
}

/** For a run whose result leads nowhere: the latest value that can be asked. */
export function lastValue(timeline: Timeline): Prediction | undefined {
  for (let step = timeline.steps.length - 1; step >= 0; step--) {
    const [name] = timeline.writes(step);
    const prediction = name === undefined ? undefined : askValue(timeline, step, [name]);
    if (prediction) return prediction;
  }
  return undefined;
}

/** What gave a step its values, and what gave those theirs, nearest first. */
function writesBehind(timeline: Timeline, start: number): Write[] {
  const writes: Write[] = [];
  const steps = [start];
  for (const reader of steps) {
    if (writes.length >= mostWrites) break;
    // A line that makes a call also uses what the last line of that call gave back.
    const inner = (timeline.after(reader) ?? 0) - 1;
    if (inner > reader && !steps.includes(inner)) steps.push(inner);
    for (const name of timeline.reads(reader)) {
      const step = timeline.lastWrite(name, reader);
      if (step === undefined) continue;
      const line = timeline.lineAt(step);
      if (writes.some((one) => one.name === name && timeline.lineAt(one.step) === line)) continue;
      writes.push({ step, name });
      steps.push(step);
    }
  }
  return writes;
}

/** Not just read in, set to a constant, or counted by a loop. */
function isWorkedOut(timeline: Timeline, step: number): boolean {
  const tokens = timeline.tokensAt(step);
  const isRead = tokens.some((token) => reading.test(token));
  const isGathered = tokens.some((token) => /^(?:\+=|append|push|add)$/.test(token));
  return tokens[0] !== "for" && (!isRead || isGathered) && timeline.reads(step).length > 0;
}

/** Adding 0 to a total leaves no trace there, while the count beside it still grows. */
function makesADifference(timeline: Timeline, { step, name }: Write): boolean {
  const frame = timeline.frameAt(step)?.id;
  const after = timeline.after(step) ?? step;
  return timeline.textOf(name, frame, step) !== timeline.textOf(name, frame, after);
}

function isCounting(timeline: Timeline, { firstStep }: Loop): boolean {
  const tokens = timeline.tokensAt(firstStep);
  return tokens.includes("for") && (tokens.includes(";") || tokens.includes("range"));
}

/** It counts, and not in the usual way, from 0 to just below a size or from 1 up to it. */
function hasOwnBounds(timeline: Timeline, loop: Loop): boolean {
  const header = timeline.tokensAt(loop.firstStep).join(" ");
  return isCounting(timeline, loop) && !usualCount.test(header);
}

function askLastPass(timeline: Timeline, { step, name }: Write): Prediction | undefined {
  const prediction = askValue(timeline, step, [name]);
  if (!timeline.reads(step).includes(name)) return prediction;
  return leadingTo(
    prediction,
    "accumulation",
    `Which values have gone into ${quote(name)} by then?`,
  );
}

/** The latest `if` that ran before a step. */
function decidingTest(timeline: Timeline, before: number): number | undefined {
  const step = timeline.steps.findLastIndex(
    (_, at) => at <= before && timeline.blockAt(timeline.lineAt(at))?.keyword === "if",
  );
  return step === -1 ? undefined : step;
}

/** A line printed one number straight after another, so that they read as one. */
function runsTogether(timeline: Timeline, step: number): boolean {
  const before = timeline.run.recording.output.slice(0, timeline.steps[step]?.printed);
  return /\d$/.test(before.slice(-1)) && /^-?\d/.test(timeline.printedBy(step));
}
