import { clip } from "../text/clip";
import type { Frame, HeapObject, State, Value } from "./format";
import { isLoop, outlineOf, type Block } from "./outline";
import type { RecordedRun } from "./run";
import { describeValue } from "./stepTable";

// The loops and calls of a run. Steps count from 0, and a range holds the steps of the calls made in it.

export interface Pass {
  /** The first step of the body. The loop's own test is in no pass, unless it shares their line. */
  firstStep: number;
  lastStep: number;
}

/** One execution of a loop. */
export interface Loop {
  line: number;
  lastLine: number;
  frame: number;
  firstStep: number;
  lastStep: number;
  passes: Pass[];
}

export interface Call {
  frame: number;
  name: string;
  /** Their values, with commas between. */
  arguments: string;
  firstStep: number;
  lastStep: number;
  /** "nothing" when it gave back no value. Absent when it was not seen to return. */
  returned?: string;
  children: Call[];
}

interface OpenLoop {
  loop: Loop;
  block: Block;
  depth: number;
  /** The line of the latest step of its own frame. */
  lastSeen?: number;
  isInPass: boolean;
  wasTested: boolean;
}

const valueWidth = 60;

export function depthOf(state: State): number {
  return state.stack.length + (state.hiddenFrames ?? 0);
}

/** `steps.length` means the end state. */
export function stateAt({ recording }: RecordedRun, step: number): State | undefined {
  return step === recording.steps.length ? recording.end : recording.steps[step];
}

/** In the order in which they began. */
export function loopsIn(run: RecordedRun): Loop[] {
  const blocks = outlineOf(run.code, run.language).blocks.filter(isLoop);
  const around = new Map<number, Block[]>();
  const all: OpenLoop[] = [];
  const open: OpenLoop[] = [];
  const { steps } = run.recording;
  for (const [index, step] of steps.entries()) {
    const { line } = step;
    const [depth, frame] = [depthOf(step), step.stack.at(-1)?.id ?? 0];
    const here = around.get(line) ?? loopsAround(blocks, line);
    around.set(line, here);
    const isOver = (one: OpenLoop): boolean =>
      one.depth > depth ||
      (one.depth === depth && (one.loop.frame !== frame || !here.includes(one.block)));
    for (let last = open.at(-1); last && isOver(last); last = open.at(-1)) {
      close(last, index - 1);
      open.pop();
    }
    const own = open.slice(open.findLastIndex((one) => one.depth < depth) + 1);
    const innermost = own.at(-1);
    for (const block of isInlineCall(step) ? [] : here.slice(own.length)) {
      const { line: first, lastLine } = block;
      const loop = { line: first, lastLine, frame, firstStep: index, lastStep: index, passes: [] };
      const opened = { loop, block, depth, isInPass: false, wasTested: false };
      for (const list of [all, open, own]) list.push(opened);
    }
    for (const one of own) {
      const firstLine = steps[one.loop.firstStep]?.line;
      const isBack = one === innermost && line === firstLine && (one.lastSeen ?? 0) >= line;
      advance(one, index, line, isBack);
    }
  }
  for (const one of open) close(one, steps.length - 1);
  for (const { loop, block } of all) if (sharesLine(block)) loop.passes = inlinePasses(run, loop);
  return all.map(({ loop }) => loop);
}

/** Its test and its body are on one line, so steps cannot tell them apart for certain. */
export function sharesLine({ keyword, test, bodyLine }: Block): boolean {
  return bodyLine === (keyword === "do" ? test[0] : test[1]);
}

/** A comprehension or a lambda, which Python runs as a call of its own. */
export function isInlineCall(state: State): boolean {
  return /^<(?:\w+comp|genexpr|lambda)>$/.test(state.stack.at(-1)?.name ?? "");
}

/** Of loops that begin on one line, only the outermost can be followed. */
function loopsAround(blocks: Block[], line: number): Block[] {
  const around = blocks.filter((block) => block.line <= line && line <= block.lastLine);
  return around.filter((block, index) => block.line !== around[index - 1]?.line);
}

function advance(one: OpenLoop, step: number, line: number, isBack: boolean): void {
  const { loop, block } = one;
  const isTest = block.test[0] <= line && line <= block.test[1];
  // A loop such as `while (1)` has no step for its test, so only the jump back shows a new pass.
  if (isTest || (isBack && !one.wasTested && block.keyword !== "do")) endPass(one, step - 1);
  if (!one.isInPass && (!isTest || sharesLine(block))) {
    loop.passes.push({ firstStep: step, lastStep: step });
    one.isInPass = true;
  }
  one.wasTested ||= isTest;
  one.lastSeen = line;
}

function endPass(one: OpenLoop, lastStep: number): void {
  const pass = one.loop.passes.at(-1);
  if (pass && one.isInPass) pass.lastStep = lastStep;
  one.isInPass = false;
}

function close(one: OpenLoop, lastStep: number): void {
  endPass(one, lastStep);
  one.loop.lastStep = lastStep;
}

/** `loop.passes` has each visit to the line. Which of them are passes depends on the language. */
function inlinePasses(run: RecordedRun, loop: Loop): Pass[] {
  const { passes: visits, line, lastLine } = loop;
  if (/script/.test(run.language) && line === lastLine) {
    return visits.filter((_, index) => index % 2 === 1);
  }
  // Compiled C tests at the bottom of a loop, so its first visit only starts it.
  if (/^c(?:pp)?$/.test(run.language) && line === lastLine) return visits.slice(1);
  const [before, after] = [stateAt(run, loop.lastStep), stateAt(run, loop.lastStep + 1)];
  const didWork =
    (after?.printed ?? 0) > (before?.printed ?? 0) ||
    changedAt(run, loop.lastStep + 1).objects.size > 0 ||
    changedAt(run, loop.lastStep + 1).variables.size > 0;
  return didWork ? visits : visits.slice(0, -1);
}

/** The calls made from the top level, each with the calls that it made. */
export function callsIn(run: RecordedRun): Call[] {
  const roots: Call[] = [];
  const open: { call: Call; depth: number }[] = [];
  const byFrame = new Map<number, Call>();
  const { steps, end } = run.recording;
  const noteReturns = (state: State): void => {
    for (const { frame, value } of state.returned ?? []) {
      const call = byFrame.get(frame);
      if (call) call.returned = value ? short(value, state) : "nothing";
    }
  };
  const closeFrom = (depth: number, lastStep: number): void => {
    for (let last = open.at(-1); last && last.depth >= depth; last = open.at(-1)) {
      last.call.lastStep = lastStep;
      open.pop();
    }
  };
  for (const [index, step] of steps.entries()) {
    noteReturns(step);
    closeFrom(depthOf(step) + 1, index - 1);
    for (const [position, frame] of step.stack.entries()) {
      if (frame.id === 0 || byFrame.has(frame.id)) continue;
      const depth = depthOf(step) - (step.stack.length - 1 - position);
      closeFrom(depth, index - 1);
      const call = callOf(frame, step, index);
      (open.at(-1)?.call.children ?? roots).push(call);
      open.push({ call, depth });
      byFrame.set(frame.id, call);
    }
  }
  closeFrom(0, steps.length - 1);
  if (end) noteReturns(end);
  return roots;
}

function callOf({ id, name, variables }: Frame, state: State, step: number): Call {
  const values = variables.map(({ value }) => short(value, state)).join(", ");
  return { frame: id, name, arguments: values, firstStep: step, lastStep: step, children: [] };
}

function short(value: Value, state: State): string {
  return clip(describeValue(value, state), valueWidth);
}

/** What differs from the step before. A variable is named `${frame id}:${name}`. */
export function changedAt(
  run: RecordedRun,
  step: number,
): { variables: Set<string>; objects: Set<number> } {
  const changed = { variables: new Set<string>(), objects: new Set<number>() };
  const [before, after] = [stateAt(run, step - 1), stateAt(run, step)];
  if (!before || !after) return changed;
  const newestBefore = before.stack.at(-1)?.id ?? 0;
  for (const { id, variables } of after.stack) {
    const earlier = before.stack.find((frame) => frame.id === id);
    // A frame of a deep stack that comes back into sight has not changed.
    if (!earlier && id < newestBefore) continue;
    const old = new Map(earlier?.variables.map(({ name, value }) => [name, value]));
    for (const { name, value } of variables) {
      if (!isSameValue(old.get(name), value)) changed.variables.add(`${id}:${name}`);
    }
  }
  for (const [ref, object] of Object.entries(after.objects)) {
    if (!isSameObject(before.objects[ref], object)) changed.objects.add(Number(ref));
  }
  return changed;
}

export function isSameValue(one: Value | undefined, other: Value): boolean {
  if (!one) return false;
  if ("ref" in one) return "ref" in other && one.ref === other.ref;
  return "text" in other && one.text === other.text;
}

function isSameObject(one: HeapObject | undefined, other: HeapObject): boolean {
  if (!one || one.more !== other.more || one.entries.length !== other.entries.length) return false;
  return other.entries.every(({ name, value }, index) => {
    const old = one.entries[index];
    return old?.name === name && isSameValue(old.value, value);
  });
}
