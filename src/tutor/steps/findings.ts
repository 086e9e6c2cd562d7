import { changedWhileLooped, neverSet, resetTotal, sharedObject } from "./dataFindings";
import { leadingTo, type Finding } from "./finding";
import { isLoop, type Block } from "./outline";
import { askArgument, askError, askNextLine, askPasses, askReturned, askValue } from "./questions";
import { sharesLine, type Call, type Loop } from "./structure";
import type { Timeline } from "./timeline";

/** Fewer calls within calls than this are no sign of a recursion that cannot end. */
const deepRecursion = 20;
/** Fewer passes than this are no sign that the loop was what met a limit. */
const manyPasses = 10;

const aboutNames =
  /^(?:Name|UnboundLocal|Attribute|Reference)Error|builtin_function|not callable|not a function/;

const aboutBounds = /Index|KeyError|SIG/;

/** The first of each kind, with the surest signs of a mistake first. */
export function findingsIn(timeline: Timeline): Finding[] {
  const finders = [
    endlessRecursion,
    neverSet,
    changedWhileLooped,
    endlessLoop,
    sharedObject,
    resetTotal,
    gaveNothing,
    raised,
    fewPasses,
    branchNotReached,
  ];
  return finders.flatMap((find) => find(timeline) ?? []);
}

function endlessRecursion(timeline: Timeline): Finding | undefined {
  if (timeline.run.recording.outcome === "finished") return undefined;
  const open = [...timeline.calls.values()].filter(
    ({ lastStep, returned }) => lastStep === timeline.steps.length - 1 && returned === undefined,
  );
  const name = open.at(-deepRecursion / 2)?.name;
  const chain = open.filter((call) => call.name === name);
  const [first, second] = chain;
  if (open.length < deepRecursion || !first || !second) return undefined;

  const names = timeline.frameAt(first.firstStep)?.variables.map((one) => one.name) ?? [];
  const given = (call: Call, variable = ""): string | undefined =>
    timeline.textOf(variable, call.frame, call.firstStep);
  const moving = names.find((variable) => given(first, variable) !== given(second, variable));
  // A learner expects a count to stop at zero, so the call that goes past it tells most.
  const pastZero = chain.slice(1).find((call) => Number(given(call, moving)) < 0);
  const stuck = chain.find((call, index) => call.arguments === chain[index - 1]?.arguments);
  const call = pastZero ?? stuck ?? chain[2] ?? second;
  const asked = moving ?? names[0];
  const firstCalls = chain.slice(0, 4).map((one) => `${name}(${one.arguments})`);
  return {
    kind: "endless-recursion",
    note: `${name} kept calling itself, and none of those calls returned: ${firstCalls.join(", ")}…`,
    step: call.firstStep,
    prediction: leadingTo(
      asked === undefined
        ? askError(timeline, timeline.callerOf(second.frame) ?? first.firstStep)
        : askArgument(timeline, call, asked),
      "recursion",
      "If the calls go on like that, which one is the last?",
    ),
  };
}

function endlessLoop(timeline: Timeline): Finding | undefined {
  const { steps, loops, run } = timeline;
  if (run.recording.outcome !== "limit") return undefined;
  const open = loops.filter(({ lastStep }) => lastStep === steps.length - 1);
  const long = open.filter(({ passes }) => passes.length >= manyPasses);
  const loop = long.find((one) => repeatingPass(timeline, one) !== -1) ?? long[0];
  if (!loop) return undefined;
  const repeating = repeatingPass(timeline, loop);
  const pass = loop.passes[repeating === -1 ? 1 : repeating];
  if (!pass) return undefined;
  const own = timeline
    .ownSteps(pass)
    .filter((one) => one === pass.firstStep || !timeline.loopOn(timeline.lineAt(one)));
  const tested = timeline.namesOn(loop.line, pass.firstStep);
  const writing = own.findLast((step) => timeline.writes(step).some((one) => tested.includes(one)));
  const step = writing ?? own.at(-1) ?? pass.firstStep;
  const name = timeline.writes(step).find((one) => tested.includes(one)) ?? tested[0];
  const prediction =
    (name === undefined ? undefined : askValue(timeline, step, [name])) ??
    askNextLine(timeline, step);
  const how = repeating === -1 ? "was still running at the limit" : "came back to the same state";
  return {
    kind: "endless-loop",
    note: `the loop on line ${loop.line} ${how}`,
    step,
    prediction: leadingTo(
      prediction,
      "loops",
      `From one pass to the next, what happens to the test on line ${loop.line}?`,
    ),
  };
}

/** The first pass that starts just as an earlier one did, or -1. */
function repeatingPass({ steps }: Timeline, { passes }: Loop): number {
  const seen = new Set<string>();
  return passes.findIndex(({ firstStep }) => {
    const state = JSON.stringify([steps[firstStep]?.stack, steps[firstStep]?.objects]);
    return seen.size === seen.add(state).size;
  });
}

function gaveNothing(timeline: Timeline): Finding | undefined {
  const { value } = timeline.run.recording;
  const isWanted = ({ name, firstStep, frame }: Call): boolean => {
    if (firstStep === 0) return value === "None" || value === "undefined";
    const tokens = timeline.tokensAt(timeline.callerOf(frame) ?? -1);
    const before = tokens[tokens.indexOf(name) - 1] ?? "";
    return tokens[tokens.indexOf(name) + 1] === "(" && /^(?:return|if|[(,+*-]|.?=)$/.test(before);
  };
  // The innermost is where it began, for its callers may only pass it on.
  const call = [...timeline.calls.values()]
    .filter((one) => /^(?:nothing|None|undefined)$/.test(one.returned ?? "") && isWanted(one))
    .toSorted((one, other) => one.lastStep - other.lastStep || other.firstStep - one.firstStep)
    .find((one) => !/^return (?:None|undefined)\b/.test(timeline.tokensAt(one.lastStep).join(" ")));
  if (!call) return undefined;
  return {
    kind: "gave-nothing",
    note: `${call.name}(${call.arguments}) gave back nothing`,
    step: call.lastStep,
    prediction: askReturned(timeline, call),
  };
}

function raised(timeline: Timeline): Finding | undefined {
  const step = timeline.failingStep();
  if (step === undefined) return undefined;
  const line = timeline.lineAt(step);
  const error = timeline.run.recording.error ?? "";
  // The learner has seen the error, so the value that changed last on the way to it tells more.
  const [latest] = timeline
    .reads(step)
    .map((name) => ({ name, write: timeline.lastWrite(name, step) ?? -1 }))
    .filter(({ write }) => write !== -1)
    // A loop's next item is easy to say, and tells something only when it is one too many.
    .filter(({ write }) => timeline.tokensAt(write)[0] !== "for" || aboutBounds.test(error))
    .toSorted((one, other) => other.write - one.write);
  const isAboutValue = !aboutNames.test(error);
  const value = !isAboutValue
    ? undefined
    : latest && askValue(timeline, latest.write, [latest.name]);
  return {
    kind: "raised",
    note: `line ${line} raised the error`,
    step,
    prediction:
      leadingTo(value, "errors", `What does line ${line} do with that value?`) ??
      askError(timeline, step),
  };
}

function fewPasses(timeline: Timeline): Finding | undefined {
  const { loops } = timeline;
  const repeated = new Set(loops.filter(({ passes }) => passes.length > 1).map(({ line }) => line));
  const few = loops.filter(({ line, lastStep }) => {
    const block = timeline.loopOn(line);
    const isCounted = block && !sharesLine(block) && timeline.after(lastStep) !== undefined;
    return isCounted && !repeated.has(line);
  });
  const loop = few.find(({ passes }) => passes.length === 0) ?? few[0];
  if (!loop) return undefined;
  const times = loop.passes.length === 0 ? "never ran" : "ran only once";
  return {
    kind: "few-passes",
    note: `the body of the loop on line ${loop.line} ${times}`,
    step: loop.firstStep,
    prediction: askPasses(timeline, loop),
  };
}

/** One test that fails says little, so only a branch that was passed by again and again counts. */
function branchNotReached(timeline: Timeline): Finding | undefined {
  const { steps, outline, run } = timeline;
  if (run.recording.stepsCut) return undefined;
  const visits = new Map<number, number[]>();
  for (const step of steps.keys()) {
    const line = timeline.lineAt(step);
    if (!visits.has(line)) visits.set(line, []);
    visits.get(line)?.push(step);
  }
  const branches = outline.blocks.filter((block) => !isLoop(block));
  const testOf = (block: Block): Block | undefined =>
    block.keyword === "if" ? block : branches.find(({ elseLine }) => elseLine === block.line);
  for (const block of branches) {
    const tests = visits.get(testOf(block)?.line ?? 0) ?? [];
    const isReached = [...visits.keys()].some((at) => block.bodyLine <= at && at <= block.lastLine);
    const step = tests.at(-1);
    if (isReached || step === undefined || tests.length < 2) continue;
    return {
      kind: "branch-not-reached",
      note: `line ${block.bodyLine} never ran, in ${tests.length} tests of its branch`,
      step,
      prediction: askNextLine(timeline, step),
    };
  }
  return undefined;
}
