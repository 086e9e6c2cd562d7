import { functionsIn } from "../task/docstrings";
import { isLoop } from "./outline";
import type { Prediction } from "./prediction";
import type { RecordedRun } from "./run";
import { Timeline } from "./timeline";
import { listed, quote, quoteCall, quoteExactly, withInput } from "./wording";
import { effectOf, testResult, workingsAt } from "./workings";

// A run in sentences. They say what the program did, and never what it should have done.

const mostValues = 4;
const definition =
  /^\s*(?:(?:def|class|import|from|function|async|export|module)\b|if __name__|["'])/;
/** Names that are more often English words in a message. */
const everydayWords = /^(?:a|i|it|is|in|to|so|no|answer|result|line|value|number)$/i;

/** Names that are also words of the language, which a general question may use. */
const alsoTerms =
  /^(?:main|list|array|string|text|word|item|index|char|sum|max|min|len|sort|count|self)s?$/;

/** Answers a question about the run: on the line or the variable that it names, or else on its end. */
export function accountFor(words: string, run: RecordedRun): string | undefined {
  const timeline = new Timeline(run);
  const idle = nothingIsCalled(run);
  if (idle || timeline.steps.length === 0) return idle;
  const line = /\bline (\d{1,6})\b/i.exec(words)?.[1];
  const told = line ? ofLine(timeline, Number(line)) : ofVariable(timeline, words);
  const account = told ?? ofEnding(timeline);
  const hasInput = run.input.call !== undefined || run.input.stdin?.trim();
  if (hasInput) return `${withInput(run.input)}, ${account}`;
  return account.charAt(0).toUpperCase() + account.slice(1);
}

/** For a file that only defines functions, whose run has nothing to show. */
export function nothingIsCalled(run: RecordedRun): string | undefined {
  const { outcome, output, steps } = run.recording;
  const isIdle =
    outcome === "finished" && output === "" && steps.every(({ stack }) => stack.length <= 1);
  const functions = isIdle && !run.input.call ? functionsIn(run.code, run.language) : [];
  const lines = run.code.split("\n");
  // With any other line at work, such as a test that led past the call, the run has something to show.
  const onlyDefines = steps.every(({ line }) => definition.test(lines[line - 1] ?? ""));
  const [name] = onlyDefines ? functions : [];
  if (!name) return undefined;
  return `This run never calls ${quote(name.name)}, so none of its lines run. Choose a call as the input, such as one from the task, or set up checks to use theirs.`;
}

/** Whether the words name one of the run's variables or functions, and not a word of the language. */
export function namesPartOf({ recording }: RecordedRun, words: string): boolean {
  const names = namesIn(words);
  const isNamed = ({ name }: { name: string }): boolean => names.has(name) && !alsoTerms.test(name);
  return recording.steps.some(({ stack }) =>
    stack.some((it) => isNamed(it) || it.variables.some(isNamed)),
  );
}

/** How the answer to a prediction came about. */
export function workingsOf({ kind, line, step, revealStep }: Prediction, run: RecordedRun): string {
  const timeline = new Timeline(run);
  if (kind === "passes") return "";
  if (line === undefined) return lastLineOf(timeline, revealStep - 1);
  const failed = revealStep === timeline.steps.length && timeline.failingStep() === step;
  const error = failed ? `The whole message is ${errorOf(run)}.` : undefined;
  return sentences(error, workingsAt(timeline, step, `As line ${line} starts`));
}

/** Whether these replies have already given the end of the run that a prediction asks for. */
export function isTold({ kind, answer }: Prediction, run: RecordedRun, replies: string): boolean {
  const isEnd = kind === "result" && ofEnding(new Timeline(run)).includes(answer);
  return isEnd && replies.includes(accountFor("", run) ?? "\0");
}

function ofLine(timeline: Timeline, line: number): string | undefined {
  if (!timeline.outline.lines.has(line)) return undefined;
  const statement = timeline.outline.continues.get(line) ?? line;
  const visits = [...timeline.steps.keys()].filter((step) => timeline.lineAt(step) === statement);
  const [first, last] = [visits[0], visits.at(-1)];
  const { stepsCut } = timeline.run.recording;
  if (first === undefined || last === undefined) {
    // A line such as `else:` or a declaration has no step of its own, though the run may pass it.
    const isBody = timeline.outline.blocks.some(({ bodyLine }) => bodyLine === statement);
    if (!isBody || stepsCut) return undefined;
    return sentences(`line ${line} never runs.`, whyPassedBy(timeline, statement));
  }
  if (last === timeline.failingStep()) return undefined;
  const at = (step: number, when: string): string => {
    const workings = workingsAt(timeline, step, when);
    return sentences(
      workings,
      effectOf(timeline, step, workings ? "After it" : when.replace("starts", "ends")),
    );
  };
  if (first === last) return sentences(`line ${line} is reached once.`, at(first, "As it starts"));
  return sentences(
    `line ${line} is reached more than once.`,
    at(first, "The first time"),
    stepsCut ? undefined : at(last, "The last time"),
  );
}

/** The innermost test around a line that the run did reach. */
function whyPassedBy(timeline: Timeline, line: number): string | undefined {
  const around = timeline.outline.blocks.filter(
    (block) => block.line < line && line <= block.lastLine,
  );
  for (const block of around.toReversed()) {
    const step = timeline.steps.findLastIndex((_, at) => timeline.lineAt(at) === block.line);
    if (step === -1) continue;
    const isEmptyLoop = isLoop(block) && timeline.loopsAt(step).at(-1)?.passes.length === 0;
    return sentences(
      isEmptyLoop ? `It is inside the loop on line ${block.line}, which makes no pass.` : undefined,
      workingsAt(timeline, step, `On line ${block.line}`),
    );
  }
  return undefined;
}

function namesIn(words: string): Set<string> {
  const found = [...words.matchAll(/(array |list |variable )?([\p{L}_][\p{L}\p{N}_]*)(\[)?/giu)];
  return new Set(
    found.flatMap(([, kind, name = "", index]) =>
      kind || index || !everydayWords.test(name) ? name : [],
    ),
  );
}

function ofVariable(timeline: Timeline, words: string): string | undefined {
  for (const name of namesIn(words)) {
    // Each call has variables of its own, so only the first call that has this one is followed.
    const frame = timeline.steps
      .flatMap(({ stack }) => stack)
      .find(({ variables }) => variables.some((it) => it.name === name));
    if (!frame) continue;
    const call = timeline.calls.get(frame.id);
    const hasNamesakes = [...timeline.calls.values()].some(
      (it) => it !== call && it.name === call?.name,
    );
    const values = valuesOf(timeline, name, frame.id);
    if (values.length === 0) continue;
    const where = call && hasNamesakes ? `in the call ${quoteCall(call)}, ` : "";
    // A value that is cut short may change out of sight.
    const isWhole = !timeline.run.recording.stepsCut && !values.some((it) => it.includes("…"));
    if (values.length === 1)
      return `${where}${quote(name)} is ${values[0]}${isWhole ? ", and never changes" : ""}.`;
    const early = values.slice(0, mostValues - 1).join(", then ");
    const rest = `and ${isWhole ? "in the end" : "later"} ${values.at(-1)}`;
    return `${where}${quote(name)} is ${values.length > mostValues ? `${early}, ${rest}` : values.join(", then ")}.`;
  }
  return undefined;
}

/** Each value that a frame's variable takes, and where it comes from. */
function valuesOf(timeline: Timeline, name: string, frame: number): string[] {
  const values: string[] = [];
  let latest: string | undefined;
  for (let step = 0; step <= timeline.steps.length; step++) {
    const text = timeline.textOf(name, frame, step);
    if (text === undefined || text === latest) continue;
    const isGiven = step === 0 || step === timeline.calls.get(frame)?.firstStep;
    values.push(
      `${quote(text)} ${isGiven ? "at the start" : `after line ${timeline.lineAt(step - 1)}`}`,
    );
    latest = text;
  }
  return values;
}

function ofEnding(timeline: Timeline): string {
  const { steps, run } = timeline;
  const { outcome, value, output, stepsCut, errorLine } = run.recording;
  if (outcome === "limit") {
    const loop = timeline.loopsAt(steps.length - 1).at(0);
    const place = loop ? `, in the loop on line ${loop.line}` : "";
    return `your program is still running when it is stopped${place}.`;
  }
  if (outcome !== "finished") {
    const step = timeline.failingStep();
    const place =
      errorLine === undefined ? "your program stops" : `line ${errorLine} stops the program`;
    return sentences(
      `${place} with ${errorOf(run)}.`,
      step === undefined ? undefined : workingsAt(timeline, step, "As that line starts"),
    );
  }
  if (value !== null && (output === "" || run.input.call !== undefined)) {
    const last = stepsCut ? undefined : lastLineOf(timeline, steps.length - 1);
    return sentences(`the call gives back ${quote(value)}.`, last);
  }
  if (output.trim() === "") return "your program ends without printing anything.";
  const printing = [...steps.keys()].filter((at) => timeline.printedBy(at).trim() !== "");
  const step = printing.at(-1) ?? -1;
  const earlier = new Set(printing.map((at) => timeline.lineAt(at)));
  earlier.delete(timeline.lineAt(step));
  const others = [...earlier].slice(0, mostValues).map((line) => `line ${line}`);
  const rest = others.length > 0 ? `, and earlier parts from ${listed(others)}` : "";
  const source = `The last of that comes from line ${timeline.lineAt(step)}${rest}.`;
  return sentences(
    `your program prints ${quoteExactly(output)}.`,
    ...(step === -1 || stepsCut ? [] : [source, originOf(timeline, step)]),
  );
}

/** How a call came to its end, at its last step. */
function lastLineOf(timeline: Timeline, step: number): string {
  const line = timeline.lineAt(step);
  if (timeline.tokensAt(step).join("") === "}") return "";
  if (!timeline.tokensAt(step).includes("return"))
    return `The last line to run is line ${line}, and the function ends there.`;
  return sentences(`That comes from line ${line}.`, originOf(timeline, step));
}

/** The values at a step, and the test that led straight to it. */
function originOf(timeline: Timeline, step: number): string {
  const before = timeline.lineAt(step - 1);
  const isDecided =
    timeline.next(step - 1) === step && testResult(timeline, step - 1) !== undefined;
  return sentences(
    workingsAt(timeline, step, `On line ${timeline.lineAt(step)}`),
    isDecided ? workingsAt(timeline, step - 1, `Just before, on line ${before}`) : undefined,
  );
}

function errorOf({ recording }: RecordedRun): string {
  return quote(recording.error?.split("\n")[0] ?? "an error");
}

function sentences(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}
