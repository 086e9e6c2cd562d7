import { leadingTo, type Finding } from "./finding";
import type { State, Value } from "./format";
import { askPasses, askUnset, askValue, labelOf, type Path } from "./questions";
import { changedAt, type Loop } from "./structure";
import type { Timeline } from "./timeline";
import { quote } from "./wording";

// What a run did to its variables and objects.

const startingValue = /^(?:0|1|0\.0|''|""|\[\]|\{\}|\(\))$/;
const numberType = /^(?:int|long|short|char|float|double|unsigned|bool)$/;

/** One object that is reached in two ways, and is changed through one of them. */
export function sharedObject(timeline: Timeline): Finding | undefined {
  for (const [step, state] of timeline.steps.entries()) {
    if (timeline.after(step) !== step + 1) continue;
    const changed = [...changedAt(timeline.run, step + 1).objects].filter(
      (id) => state.objects[id],
    );
    if (changed.length === 0) continue;
    const tokens = timeline.tokensAt(step);
    const paths = pathsIn(state);
    const valueOf = (token = ""): string =>
      timeline.textOf(token, state.stack.at(-1)?.id, step) ?? token;
    const isSpelledAt = ([variable, ...keys]: Path, start: number): boolean => {
      const rest = tokens.slice(start).filter((token) => !/^[[\].]$/.test(token));
      const matches = (key: string, at: number): boolean =>
        rest[at + 1] === key || valueOf(rest[at + 1]) === key;
      return tokens[start] === variable && keys.every(matches);
    };
    for (const ref of changed) {
      const all = paths.get(ref) ?? [];
      // A name for one row of a grid, or a pointer along a chain of nodes, is shared on purpose.
      const peersOf = (one: Path): Path[] =>
        all.filter((path) => path !== one && path.slice(0, -1).join() === one.slice(0, -1).join());
      const names = all.filter((path) => peersOf(path).length > 0);
      const used = names.find((path) => tokens.some((_, at) => isSpelledAt(path, at))) ?? names[0];
      const [other] = used ? peersOf(used) : [];
      if (!used || !other || state.objects[ref]?.entries.some(isLink(state, ref))) continue;
      const [usedName, otherName] = [labelOf(used, state), labelOf(other, state)];
      return {
        kind: "shared-object",
        note: `${usedName} and ${otherName} are one object, which line ${state.line} changed`,
        step,
        prediction: leadingTo(
          askValue(timeline, step, other),
          "mutation",
          `In the picture, where do the arrows of ${quote(usedName)} and ${quote(otherName)} lead?`,
        ),
      };
    }
  }
  return undefined;
}

function isLink({ objects }: State, ref: number): (entry: { value: Value }) => boolean {
  return ({ value }) =>
    objects[ref]?.shape === "record" &&
    "ref" in value &&
    objects[value.ref]?.type === objects[ref].type;
}

/** The ways to each object from the running call, through at most two other objects. */
function pathsIn({ stack, objects }: State): Map<number, Path[]> {
  const paths = new Map<number, Path[]>();
  const add = (value: Value, path: Path): void => {
    if (!("ref" in value)) return;
    const known = paths.get(value.ref) ?? [];
    paths.set(value.ref, [...known, path]);
    const object = objects[value.ref];
    if (!object || object.shape === "set" || path.length === 3 || known.length > 0) return;
    for (const entry of object.entries) add(entry.value, [...path, entry.name]);
  };
  const own = stack.at(-1)?.variables ?? [];
  for (const { name, value } of own) add(value, [name]);
  for (const { name, value } of stack[0]?.variables ?? []) {
    // An argument is meant to be the caller's object.
    const isReached =
      "ref" in value &&
      paths.get(value.ref)?.some(([first]) => own.some((one) => one.name === first));
    if (!isReached && !own.some((one) => one.name === name)) add(value, [name]);
  }
  return paths;
}

export function changedWhileLooped(timeline: Timeline): Finding | undefined {
  const sizeAt = (step: number, ref: number): number | undefined => {
    const object = timeline.stateAt(step)?.objects[ref];
    return object && object.entries.length + (object.more ?? 0);
  };
  for (const loop of timeline.loops) {
    const header = timeline.tokensAt(loop.firstStep);
    const source =
      /^for\b.*? (?:in|of|:) (?:(?:enumerate|range \( len) \( )?(\S+) (?![[.]|\()/.exec(
        `${header.join(" ").replace(/ \. (?:items|keys|values) \( \)/, "")} `,
      );
    const name = source?.[1] ?? "";
    const value = timeline.valueOf(name, loop.frame, loop.firstStep);
    if (!value || !("ref" in value)) continue;
    const own = timeline.ownSteps(loop);
    const step = own.find(
      (one) => sizeAt(one, value.ref) !== sizeAt(timeline.after(one) ?? one, value.ref),
    );
    const next = own.find((one) => one > (step ?? Infinity) && timeline.lineAt(one) === loop.line);
    // A change just before the loop is left does no harm.
    if (step === undefined || next === undefined) continue;
    const [item] = timeline.writes(next);
    const nextItem = item && !header.includes("range");
    const prediction =
      (nextItem ? askValue(timeline, next, [item]) : askPasses(timeline, loop)) ??
      askValue(timeline, step, [name]);
    return {
      kind: "changed-while-looped",
      note: `line ${timeline.lineAt(step)} changed the size of ${name} while line ${loop.line} looped over it`,
      step,
      prediction: leadingTo(
        prediction,
        "mutation",
        `What happens to ${quote(name)} while the loop is going through it?`,
      ),
    };
  }
  return undefined;
}

/** A variable that is used after a loop, though each pass threw away what the one before put in it. */
export function resetTotal(timeline: Timeline): Finding | undefined {
  const tried = new Set<number>();
  for (const loop of timeline.loops) {
    const second = loop.passes[1];
    if (!second || tried.has(loop.line)) continue;
    tried.add(loop.line);
    for (const step of timeline.ownSteps(second)) {
      const name = timeline.writes(step).find((one) => isReset(timeline, loop, step, one));
      if (name === undefined) continue;
      return {
        kind: "reset",
        note: `line ${timeline.lineAt(step)} set ${name} afresh on each pass, and it is used after the loop`,
        step,
        prediction: leadingTo(
          askValue(timeline, step, [name]),
          "accumulation",
          `What became of the value that ${quote(name)} had after the first pass?`,
        ),
      };
    }
  }
  return undefined;
}

function isReset(timeline: Timeline, loop: Loop, step: number, name: string): boolean {
  const tokens = timeline.tokensAt(step);
  const isAssigned = tokens[tokens.indexOf(name) + 1] === "=";
  if (!isAssigned || timeline.reads(step).includes(name) || tokens[0] === "for") return false;
  const readers = timeline.ownSteps(loop).filter((one) => timeline.reads(one).includes(name));
  if (readers.some((one) => !timeline.writes(one).includes(name))) return false;
  const nextUse = timeline
    .ownSteps({ firstStep: loop.firstStep, lastStep: timeline.steps.length - 1 })
    .find((one) => {
      const isUsed = timeline.reads(one).includes(name) || timeline.writes(one).includes(name);
      return one > loop.lastStep && isUsed;
    });
  if (nextUse === undefined || !timeline.reads(nextUse).includes(name)) return false;

  const isStart = (at: number): boolean =>
    startingValue.test(timeline.textOf(name, loop.frame, at) ?? "");
  if (readers.length > 0) return isStart(timeline.after(step) ?? step);
  // Nothing adds to it: it was made ready as a total, and every pass overwrites it.
  const line = timeline.lineAt(step);
  const visits = timeline.ownSteps(loop).filter((one) => timeline.lineAt(one) === line);
  const isWorkedOut = timeline.reads(step).length > 0;
  const isGuarded = timeline.outline.blocks.some(
    (block) => block.line > loop.line && block.line <= line && line <= block.lastLine,
  );
  return isStart(loop.firstStep) && isWorkedOut && !isGuarded && visits.length > 1;
}

/** Only C and C++ let a program use a variable that has no value. */
export function neverSet(timeline: Timeline): Finding | undefined {
  const unsetAt = unsetNames(timeline);
  for (const step of timeline.steps.keys()) {
    const [name] = unsetAt(step);
    if (name === undefined) continue;
    return {
      kind: "never-set",
      note: `line ${timeline.lineAt(step)} used ${name} before it had a value`,
      step,
      prediction: askUnset(timeline, step, name),
    };
  }
  return undefined;
}

/** Whether the name that is assigned at `at` is also in what it is assigned. */
function isUsedAfter(tokens: string[], at: number): boolean {
  const rest = tokens.slice(at + 2);
  const end = rest.findIndex((token) => token === ";" || token === ",");
  return rest.slice(0, end === -1 ? undefined : end).includes(tokens[at] ?? "");
}

function declaredWithoutValue(tokens: string[]): string[] {
  const start = tokens.findIndex((token) => numberType.test(token));
  if (start === -1 || tokens[start - 1] === "(") return [];
  const end = tokens.indexOf(";", start);
  return tokens.filter((token, at) => {
    const before = tokens[at - 1] ?? "";
    const isListed = /^[a-z_]/i.test(token) && (numberType.test(before) || before === ",");
    return at > start && at < end && isListed && /^[,;]$/.test(tokens[at + 1] ?? "");
  });
}

/** Gives the numbers that a step of C or C++ uses before they have a value. */
export function unsetNames(timeline: Timeline): (step: number) => string[] {
  if (!/^c(?:pp)?$/.test(timeline.run.language)) return () => [];
  const declared = new Set([...timeline.outline.lines.values()].flatMap(declaredWithoutValue));
  return (step) => {
    const tokens = timeline.tokensAt(step);
    if (tokens.includes("cin")) return [];
    return tokens.filter((token, at) => {
      if (!declared.has(token) || tokens.indexOf(token) !== at) return false;
      const isTarget = /^[&.>]|^->$/.test(tokens[at - 1] ?? "") && tokens[at - 1] !== "&&";
      const isCopied = tokens[at + 1] === "=" && !isUsedAfter(tokens, at);
      const isDeclared = declaredWithoutValue(tokens).includes(token);
      const frame = timeline.frameAt(step)?.id;
      return !isTarget && !isCopied && !isDeclared && !timeline.valueOf(token, frame, step);
    });
  };
}
