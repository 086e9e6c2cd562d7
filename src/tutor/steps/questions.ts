import type { State, Value } from "./format";
import type { Prediction } from "./prediction";
import { describeValue } from "./stepTable";
import { isInlineCall, isSameValue, sharesLine, type Call, type Loop } from "./structure";
import type { Timeline } from "./timeline";
import { momentOf, quote, quoteCall, withInput } from "./wording";

// Each kind of question, put at a given moment. Undefined when a person could not fairly answer it.

const longestAnswer = 80;

/** A variable, or something that it holds: `["grid", "1"]` is `grid[1]`. */
export type Path = [variable: string, ...entries: string[]];

function ask(timeline: Timeline, moment: string[], question: string): string {
  return `${[withInput(timeline.run.input), ...moment, question].join(", ")}?`;
}

/** Not cut short, not an address, and with no part unset. */
export function canBeTyped(answer: string): boolean {
  const unknowable = /…|`|\p{C}|\b0x[\da-f]+|^<|^&|[[ =]\?[,\])]|\\\d{3}/u;
  return answer !== "" && answer.length <= longestAnswer && !unknowable.test(answer);
}

function follow(
  value: Value | undefined,
  [variable, ...entries]: Path,
  state: State,
): { label: string; value: Value | undefined } {
  let [label, found] = [variable, value];
  for (const key of entries) {
    const object = found && "ref" in found ? state.objects[found.ref] : undefined;
    label += object?.shape === "record" ? `.${key}` : `[${key}]`;
    found = object?.entries.find(({ name }) => name === key)?.value;
  }
  return { label, value: found };
}

export function labelOf(path: Path, state: State): string {
  const variables = [state.stack.at(-1), state.stack[0]].flatMap((frame) => frame?.variables ?? []);
  const variable = variables.find(({ name }) => name === path[0]);
  return follow(variable?.value, path, state).label;
}

export function askValue(timeline: Timeline, step: number, path: Path): Prediction | undefined {
  const [frame, revealStep] = [timeline.frameAt(step)?.id, timeline.afterStatement(step)];
  const [before, state] = [timeline.stateAt(step), timeline.stateAt(revealStep ?? -1)];
  if (revealStep === undefined || !state || !before) return undefined;
  const root = timeline.valueOf(path[0], frame, revealStep) ?? outliving(timeline, step, path[0]);
  const { label, value } = follow(root, path, state);
  if (!value) return undefined;
  const answer = describeValue(value, state);
  const object = "ref" in value ? state.objects[value.ref] : undefined;
  if (!canBeTyped(answer) || object?.shape === "record") {
    // Of a whole that is too much to type, the part that changed can be asked.
    const part = object?.entries.find((entry) => {
      const old = follow(
        timeline.valueOf(path[0], frame, step),
        [...path, entry.name],
        before,
      ).value;
      const isSame = old && describeValue(old, before) === describeValue(entry.value, state);
      return !isSame && !isSameValue({ text: "?" }, entry.value);
    });
    const canGoIn = part && object?.shape !== "set" && path.length < 3;
    return canGoIn ? askValue(timeline, step, [...path, part.name]) : undefined;
  }
  const line = timeline.lineAt(step);
  // A line such as `total = 0` states its own answer.
  if (isSetToLiteral(timeline.run.code.split("\n")[line - 1] ?? "", label, answer))
    return undefined;
  const question = `what does ${quote(label)} hold after line ${line} runs`;
  const moment = [...momentOf(timeline, step), ...itemOfPass(timeline, step, path[0], answer)];
  return {
    kind: "value",
    step,
    revealStep,
    line,
    question: ask(timeline, moment, question),
    answer,
    fact: `After line ${line}, ${quote(label)} is ${quote(answer)}.`,
    concept: timeline.loopsAt(step).length > 0 ? "loops" : "variables",
  };
}

function isSetToLiteral(line: string, name: string, value: string): boolean {
  return line.replace(/[\s;]/g, "").endsWith(`${name}=${value.replace(/\s/g, "")}`);
}

/** A call's last line takes its variables away, but an object that one of them named may live on. */
function outliving(timeline: Timeline, step: number, name: string): Value | undefined {
  const value = timeline.valueOf(name, timeline.frameAt(step)?.id, step);
  const isLast = timeline.next(step) === undefined && !timeline.assigns(step, name);
  return isLast && value && "ref" in value ? value : undefined;
}

/** The value that this pass of a loop works on, so that the learner need not trace every pass. */
function itemOfPass(timeline: Timeline, step: number, asked: string, answer: string): string[] {
  const loop = timeline.loopsAt(step).at(-1);
  if (!loop || timeline.lineAt(step) === loop.line) return [];
  for (const name of timeline.reads(step)) {
    const text = timeline.textOf(name, loop.frame, step) ?? "";
    const isOfPass = (timeline.lastWrite(name, step) ?? -1) >= loop.firstStep;
    const canTell = name !== asked && text !== answer && text.length <= 20 && canBeTyped(text);
    if (isOfPass && canTell) return [`when ${quote(name)} is ${quote(text)}`];
  }
  return [];
}

export function askUnset(timeline: Timeline, step: number, name: string): Prediction {
  const line = timeline.lineAt(step);
  return {
    kind: "value",
    step,
    revealStep: step,
    line,
    question: ask(
      timeline,
      [],
      `what does ${quote(name)} hold just before line ${line} first uses it`,
    ),
    answer: "no value",
    fact: `Before line ${line}, ${quote(name)} has not been given a value.`,
    followUp: `Where did you expect ${quote(name)} to get that value from?`,
    concept: "variables",
  };
}

export function askNextLine(timeline: Timeline, step: number): Prediction | undefined {
  const [line, revealStep] = [timeline.lineAt(step), timeline.afterStatement(step)];
  if (revealStep === undefined || timeline.frameAt(revealStep)?.id !== timeline.frameAt(step)?.id) {
    return undefined;
  }
  const next = timeline.lineAt(revealStep);
  // Nobody would name a closing brace as a line that runs.
  const block = timeline.blockAt(line);
  if (block && sharesLine(block)) return undefined;
  if (next === line || timeline.tokensAt(revealStep).join("") === "}") return undefined;
  return {
    kind: "next-line",
    step,
    revealStep,
    line,
    question: ask(timeline, momentOf(timeline, step), `which line runs next after line ${line}`),
    answer: String(next),
    fact: `After line ${line}, the program goes to line ${next}.`,
    concept: "conditionals",
  };
}

export function askPasses(timeline: Timeline, loop: Loop): Prediction | undefined {
  const { line, firstStep, lastStep, passes } = loop;
  const block = timeline.loopOn(line);
  if (!block || sharesLine(block) || timeline.after(lastStep) === undefined) return undefined;
  const moment = momentOf(timeline, firstStep, loop);
  const times = ["never runs", "runs once", "runs twice"][passes.length];
  return {
    kind: "passes",
    step: firstStep,
    revealStep: lastStep + 1,
    line,
    question: ask(timeline, moment, `how many times does the body of the loop on line ${line} run`),
    answer: String(passes.length),
    fact: `The body of the loop on line ${line} ${times ?? `runs ${passes.length} times`}.`,
    followUp: "What made the loop stop when it did?",
    // A loop over a collection has no bounds of its own to get wrong.
    concept: isOverItems(timeline.tokensAt(firstStep)) ? "loops" : "loop-bounds",
  };
}

function isOverItems(header: string[]): boolean {
  return header.includes("for") && !header.includes(";") && !header.includes("range");
}

export function askPrinted(
  timeline: Timeline,
  step: number,
  withEarlier = false,
): Prediction | undefined {
  const revealStep = timeline.after(step) ?? step + 1;
  const all = timeline.run.recording.output.slice(0, timeline.stateAt(revealStep)?.printed);
  const answer = (withEarlier ? all : timeline.printedBy(step)).trim().replace(/\s+/g, " ");
  if (!canBeTyped(answer)) return undefined;
  const line = timeline.lineAt(step);
  const question = withEarlier
    ? `what exactly is on the screen after line ${line} runs`
    : `what exactly does line ${line} print`;
  return {
    kind: "result",
    step,
    revealStep,
    line,
    question: ask(timeline, momentOf(timeline, step), question),
    answer,
    fact: `${withEarlier ? "The screen shows" : `Line ${line} prints`} ${quote(answer)}.`,
    followUp: `Where does each part of what line ${line} prints come from?`,
    concept: "input-output",
  };
}

export function askReturned(timeline: Timeline, call: Call): Prediction | undefined {
  const { returned: answer, lastStep, firstStep } = call;
  if (answer === undefined || !canBeTyped(answer) || call.name === "main") return undefined;
  const { input } = timeline.run;
  const isAsked = input.call?.startsWith(`${call.name}(`) && firstStep === 0;
  const first = timeline.steps[firstStep];
  if (!first || isInlineCall(first)) return undefined;
  const name = isAsked ? "the call" : quoteCall(call);
  return {
    kind: "result",
    step: firstStep,
    revealStep: lastStep + 1,
    question: ask(timeline, [], `what does ${name} give back, as the code is now`),
    answer,
    fact: `${isAsked ? "The call" : name} gives back ${answer === "nothing" ? answer : quote(answer)}.`,
    concept: "return-values",
  };
}

/** What a call is given by the line that makes it. */
export function askArgument(timeline: Timeline, call: Call, name: string): Prediction | undefined {
  const step = timeline.callerOf(call.frame);
  const answer = timeline.textOf(name, call.frame, call.firstStep);
  if (answer === undefined || !canBeTyped(answer) || step === undefined) return undefined;
  const line = timeline.lineAt(step);
  const question = `what will ${quote(name)} be in the new call that line ${line} makes`;
  return {
    kind: "value",
    step,
    revealStep: call.firstStep,
    line,
    question: ask(timeline, momentOf(timeline, step), question),
    answer,
    fact: `In the new call, ${quote(name)} is ${quote(answer)}.`,
  };
}

/** What happens at the step that raised. */
export function askError(timeline: Timeline, step: number): Prediction | undefined {
  const answer = /^[\w.]*?(\w+)(?![\w.])/.exec(timeline.run.recording.error ?? "")?.[1];
  if (!answer || timeline.run.recording.outcome !== "raised") return undefined;
  const line = timeline.lineAt(step);
  return {
    kind: "result",
    step,
    revealStep: timeline.steps.length,
    line,
    question: ask(timeline, momentOf(timeline, step), `what happens when line ${line} runs`),
    answer,
    fact: `Line ${line} stops the program with ${quote(answer)}.`,
    concept: "errors",
  };
}
