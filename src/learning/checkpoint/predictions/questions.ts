import { hash } from "../../../tutor/source/hash";
import { predictionsFor, type Prediction } from "../../../tutor/steps/prediction";
import { askError, askReturned, canBeTyped } from "../../../tutor/steps/questions";
import type { RecordedRun } from "../../../tutor/steps/run";
import { keptTable } from "../../../tutor/steps/stepTable";
import { Timeline } from "../../../tutor/steps/timeline";
import { quote, withInput } from "../../../tutor/steps/wording";
import type { PredictionCase } from "../../events";
import { readsOn } from "./inputs";

/** More than a person would follow in their head. */
const mostSteps = 80;
const wholeFileLines = 30;
const linesAround = 6;
const longestWhole = 30;
const chance = /random|\bs?rand(?:int|range)?\b|\b(?:choice|shuffle|time|now|today|Date)\s*\(/i;

/** Whether a person could work out what it does: it is short, and draws on no dice or clock. */
export function isPredictable({ code, recording: { steps, outcome } }: RecordedRun): boolean {
  const lines = code.split("\n");
  const ran = steps.map(({ line }) => lines[line - 1] ?? "");
  const isShort = steps.length <= mostSteps || outcome === "limit";
  return ran.length > 0 && isShort && !ran.some((it) => chance.test(it) && !/\bimport\b/.test(it));
}

export function givesBack({ recording: { value } }: RecordedRun): boolean {
  return value !== null && !/^(?:None|undefined)$/.test(value);
}

/** How the run ends. `returns` says whether the finished program gives its result back, or prints it. */
export function askResult(run: RecordedRun, returns: boolean): Prediction | undefined {
  const timeline = new Timeline(run);
  const telling = predictionsFor(run);
  // A variable with no value holds anything at all, and an endless run has no result.
  const unset = telling.find(({ answer }) => answer === "no value");
  if (unset || run.recording.outcome === "limit") return unset ?? telling[0];
  const failing = timeline.failingStep();
  if (failing !== undefined) return askError(timeline, failing);

  const [call] = timeline.calls.values();
  const returned = run.input.call && call ? askReturned(timeline, call) : undefined;
  return returns ? returned : (askOutput(timeline) ?? returned);
}

/** It names no line, since a line such as `print("even")` would be its own answer. */
function askOutput(timeline: Timeline): Prediction | undefined {
  const { code, input, recording } = timeline.run;
  const source = code.split("\n");
  // The words that ask for input are on the screen too, and are no result.
  const lastRead = timeline.steps.findLastIndex(({ line }) => readsOn(source[line - 1] ?? "") > 0);
  const from = lastRead < 0 ? timeline.steps[0] : timeline.stateAt(lastRead + 1);
  const lines = recording.output
    .slice(from?.printed ?? Infinity)
    .trim()
    .split("\n");
  const flat = (text: string[]): string => text.join(" ").replace(/\s+/g, " ").trim();
  const isWhole =
    lines.length === 1 || (flat(lines).length <= longestWhole && canBeTyped(flat(lines)));
  const answer = flat(isWhole ? lines : lines.slice(-1));
  if (!canBeTyped(answer)) return undefined;
  const whole = lastRead < 0 ? "what does it print" : "what does it print after reading its input";
  return {
    kind: "result",
    step: 0,
    revealStep: timeline.steps.length,
    question: `${withInput(input)}, ${isWhole ? whole : "what is the last line that it prints"}?`,
    answer,
    fact: `${isWhole ? "It prints" : "Its last line is"} ${quote(answer)}.`,
  };
}

/** A moment inside the run, which knowing the task's answer does not give away. */
export function askInside(run: RecordedRun): Prediction | undefined {
  return predictionsFor(run).find(({ kind }) => kind !== "result");
}

export function runKey({ code, input }: Pick<RecordedRun, "code" | "input">): string {
  return hash(JSON.stringify([code, input.call, input.stdin]));
}

export function caseOf(
  run: RecordedRun,
  { kind, question, answer, fact }: Prediction,
  about: Pick<PredictionCase, "version" | "concept" | "easy" | "changedLine">,
): PredictionCase {
  const isInCode = /\p{L}/u.test(answer) && run.code.includes(answer.replace(/^['"]|['"]$/g, ""));
  const isTwoWay = kind === "next-line" || isInCode || /^(?:true|false)$/i.test(answer);
  return {
    ...about,
    ...excerptOf(run),
    run: runKey(run),
    kind,
    // The code is shown with the question, and may not be the code as it is now.
    question: question
      .replace(", as the code is now", "")
      .replace(/\?$/, about.version === "before" ? ", before your fix?" : "?"),
    answer,
    fact,
    easy: about.easy || isTwoWay || undefined,
    steps: keptTable(run.recording, run.code),
  };
}

function excerptOf({ code, recording }: RecordedRun): Pick<PredictionCase, "code" | "firstLine"> {
  const lines = code.trimEnd().split("\n");
  const ran = recording.steps.map(({ line }) => line);
  const margin = lines.length <= wholeFileLines ? wholeFileLines : linesAround;
  const start = Math.max(0, Math.min(...ran) - 1 - margin);
  const from = lines.findIndex((it, at) => at >= start && !/^\s*(?:#(?!include)|\/\/|$)/.test(it));
  return { code: lines.slice(from, Math.max(...ran) + margin).join("\n"), firstLine: from + 1 };
}
