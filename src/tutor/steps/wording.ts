import { plainOutput } from "../runs/cleanOutput";
import { clip } from "../text/clip";
import type { RunInput } from "./format";
import { sharesLine, type Call, type Loop } from "./structure";
import type { Timeline } from "./timeline";

const longestQuote = 80;
const ordinals = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");

/** Text from the learner's program as inline code: on one line, short, and unable to end the quote. */
export function quote(text: string): string {
  const oneLine = text.slice(0, 10 * longestQuote).replace(/\s+/g, " ");
  const plain = plainOutput(oneLine).replace(/\p{C}/gu, "").replaceAll("`", "'");
  return `\`${clip(plain.trim(), longestQuote) || " "}\``;
}

/** Like `quote`, for output and values, where the spacing may be the very mistake. */
export function quoteExactly(text: string): string {
  const marked = text
    .slice(0, 10 * longestQuote)
    .replace(/\r?\n$/, "")
    .replace(/\r?\n/g, "⏎");
  // A page would run several spaces together, and drop one at either end.
  return quote(
    marked
      .replace(/ {2,}|^ | $|(?<=⏎) | (?=⏎)/g, (spaces) => "␣".repeat(spaces.length))
      .replaceAll("⏎", " ⏎ "),
  );
}

export function quoteCall(call: Call): string {
  return quote(`${call.name}(${call.arguments})`);
}

/** How a question opens. */
export function withInput({ call, stdin = "" }: RunInput): string {
  const lines = stdin.trim().split(/\s*\n\s*/);
  const typed = lines.length <= 4 ? lines.map(quote).join(" then ") : quote(lines.join(" ⏎ "));
  const parts = [call && quote(call), stdin.trim() && `the input ${typed}`].filter(Boolean);
  return parts.length > 0 ? `With ${parts.join(" and ")}` : "When your program runs";
}

/** The call and the pass that a step is in, as far as they tell it from other visits to its line. */
export function momentOf(timeline: Timeline, step: number, leftOut?: Loop): string[] {
  const { calls, outline, run } = timeline;
  const call = calls.get(timeline.frameAt(step)?.id ?? 0);
  const namesakes = [...calls.values()].filter(({ name }) => name === call?.name);
  const isAsked = run.input.call !== undefined && call?.firstStep === 0;
  const isNamed = call && namesakes.length > 1 && !isAsked;
  const twins = namesakes.filter((other) => other.arguments === call?.arguments);
  const earlier = twins.filter((other) => other.firstStep < (call?.firstStep ?? 0)).length;
  const which = twins.length > 1 ? `${ordinal(earlier)} ` : "";

  const passes = timeline.loopsAt(step).flatMap((loop) => {
    if (leftOut && loop.line >= leftOut.line) return [];
    if (step === loop.firstStep && timeline.after(step) === undefined) return [];
    const index = loop.passes.findIndex(({ lastStep }) => step <= lastStep);
    const block = outline.blocks.find(({ line }) => line === loop.line);
    const isTestFirst = step < (loop.passes[index]?.firstStep ?? 0) && block?.keyword !== "do";
    const isWhole = timeline.after(loop.lastStep) !== undefined;
    if (index === -1) return loop.passes.length > 0 ? { loop, words: "after the last pass" } : [];
    // Where the loop takes its next item, "last" would lead the learner to the answer.
    const isLast = isWhole && !isTestFirst && index > 0 && index === loop.passes.length - 1;
    const lead = isTestFirst && !(block && sharesLine(block)) ? "at the start of" : "on";
    return { loop, words: `${lead} the ${isLast ? "last" : ordinal(index)} pass` };
  });
  return [
    ...(isNamed ? [`in the ${which}call ${quoteCall(call)}`] : []),
    ...passes.map(({ loop, words }) =>
      passes.length > 1 || leftOut ? `${words} of line ${loop.line}'s loop` : words,
    ),
  ];
}

function ordinal(index: number): string {
  const count = index + 1;
  const isTeen = Math.floor(count / 10) % 10 === 1;
  const ending = (!isTeen && ["th", "st", "nd", "rd"][count % 10]) || "th";
  return ordinals[index] ?? `${count}${ending}`;
}

export function listed(parts: string[]): string {
  return new Intl.ListFormat("en-GB").format(parts);
}
