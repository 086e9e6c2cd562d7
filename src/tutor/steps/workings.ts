import { unsetNames } from "./dataFindings";
import type { State, Value } from "./format";
import { describeValue } from "./stepTable";
import { sharesLine } from "./structure";
import type { Timeline } from "./timeline";
import { listed, quote, quoteExactly } from "./wording";

// What one step worked with and what it did, each as a sentence that opens with `when`.

const mostValues = 4;

/** The values that a step's line works with, and how its test comes out. */
export function workingsAt(timeline: Timeline, step: number, when: string): string | undefined {
  const tokens = timeline.tokensAt(step);
  // What a `for` line is about to set still holds the value of the pass before.
  const settled = tokens[0] === "for" ? tokens.slice(0, tokens.indexOf("in") + 1) : [];
  const names = timeline.reads(step).filter((name) => !settled.includes(name));
  const frame = timeline.frameAt(step)?.id;
  const items = itemsRead(timeline, step);
  // An item says more than the whole list, unless it may be another item that is missing.
  const hasRaised = step === timeline.failingStep();
  const values = [
    ...names
      .filter((name) => hasRaised || !items.some(([label]) => label.startsWith(`${name}[`)))
      .map((name) => [name, timeline.textOf(name, frame, step) ?? ""]),
    ...items,
  ]
    .slice(0, mostValues)
    .map(([label = "", text = ""]) => `${quote(label)} is ${quoteExactly(text)}`);
  const test = testResult(timeline, step);
  const unset = unsetNames(timeline)(step).map(
    (name) => `${quote(name)} has never been given a value`,
  );
  const parts = [...unset, ...values, ...(test === undefined ? [] : [`the test is ${test}`])];
  return parts.length > 0 ? `${when}, ${listed(parts)}.` : undefined;
}

export function effectOf(timeline: Timeline, step: number, when: string): string | undefined {
  const [name] = timeline.writes(step);
  const printed = timeline.printedBy(step);
  if (name === undefined) return printed ? `It prints ${quoteExactly(printed)}.` : undefined;
  const text = timeline.textOf(name, timeline.frameAt(step)?.id, timeline.after(step) ?? step);
  return `${when}, ${quote(name)} is ${quoteExactly(text ?? "")}.`;
}

/** Each `marks[i]` or `grid[0][j + 1]` on the line, with its value. */
function itemsRead(timeline: Timeline, step: number): [label: string, text: string][] {
  const [tokens, state] = [timeline.tokensAt(step), timeline.stateAt(step)];
  const frame = timeline.frameAt(step)?.id;
  const found = new Map<string, string>();
  for (const [start, name] of tokens.entries()) {
    let value = tokens[start - 1] === "." ? undefined : timeline.valueOf(name, frame, step);
    let end = start + 1;
    while (state && value && tokens[end] === "[") {
      const close = tokens.indexOf("]", end);
      const index = tokens
        .slice(end + 1, close)
        .map((it) => timeline.textOf(it, frame, step) ?? it);
      value = close === -1 ? undefined : itemOf(value, index.join(" "), state);
      end = close + 1;
    }
    if (state && value && end > start + 1 && tokens[end] !== "=")
      found.set(tokens.slice(start, end).join(""), describeValue(value, state));
  }
  return [...found];
}

function itemOf(whole: Value, index: string, state: State): Value | undefined {
  const [, first, sign, second] = /^(\d+) ([-+]) (\d+)$/.exec(index) ?? [];
  const key = sign ? String(Number(first) + Number(`${sign}${second}`)) : index;
  const object = "ref" in whole ? state.objects[whole.ref] : undefined;
  return object?.entries.find(({ name }) => name === key)?.value;
}

export function testResult(timeline: Timeline, step: number): boolean | undefined {
  const block = timeline.blockAt(timeline.lineAt(step));
  const after = timeline.afterStatement(step);
  if (!block || after === undefined || sharesLine(block)) return undefined;
  if (block.keyword !== "if" && block.keyword !== "while") return undefined;
  // An empty body has no step to show that it was entered.
  if (timeline.outline.lines.get(block.bodyLine)?.[0] === "}") return undefined;
  const next = timeline.lineAt(after);
  const isSameCall = timeline.frameAt(after)?.id === timeline.frameAt(step)?.id;
  // A `while` test that is spread over lines, or makes a call, has not come out yet.
  if (isSameCall && next === block.line) return undefined;
  return isSameCall && block.bodyLine <= next && next <= block.lastLine && next !== block.elseLine;
}
