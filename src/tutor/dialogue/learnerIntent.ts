import { intentOf } from "../handbook/intent";

export type Control =
  "nudge" | "pause" | "resume" | "done" | "not-done" | "not-now" | "end" | "checks";

// Bare "stop", "end", "break", "continue" and "done" are left out: each can be an honest answer.
const controls: readonly (readonly [Control, RegExp])[] = [
  [
    "nudge",
    /^(?:(?:(?:can|could) (?:you|i) )?(?:give me|get|have|i need|i want) )?(?:an? |another )?(?:little |small )?(?:clue|hint|nudge)$|^help(?: me)?$|^(?:i'?m|i am) stuck$/,
  ],
  [
    "pause",
    /^(?:let'?s |can we )?(?:pause(?: here| now| for now| the tutor| tutoring)?|take a break)$/,
  ],
  [
    "resume",
    /^resume(?: tutoring)?$|^unpause$|^let'?s (?:continue|carry on|resume|go on)$|^(?:i'?m|i am) back$/,
  ],
  ["done", /^(?:i think )?(?:i'?m|i am) (?:done|finished)$/],
  ["not-done", /^(?:i'?m|i am) not (?:done|finished)(?: yet)?$/],
  ["not-now", /^not now$|^let me think$|^dismiss$/],
  [
    "end",
    /^(?:end|stop|finish|close) (?:the |this )?(?:session|tutoring|tutor)$|^let'?s stop(?: here)?$/,
  ],
  ["checks", /^run (?:the |my )?(?:checks|tests)$/],
];

function simplify(words: string): string {
  return words
    .toLowerCase()
    .replaceAll("’", "'")
    .replace(/[.!?,]|\b(?:please|thanks|ok|okay)\b/g, " ")
    .replace(/\s+/g, " ")
    .trim();
}

/** The control that a whole message stands for, if any. */
export function controlIn(words: string): Control | undefined {
  const phrase = simplify(words);
  return controls.find(([, pattern]) => pattern.test(phrase))?.[0];
}

export function saysDontKnow(words: string): boolean {
  return /^(?:(?:i )?(?:really |still )?(?:don'?t|do not) (?:know|understand|get it)|idk|dunno|(?:i have )?no (?:idea|clue)|(?:i'?m )?not sure)\b.{0,20}$/.test(
    simplify(words),
  );
}

export function asksForAnswer(words: string): boolean {
  return /\b(?:(?:tell|give|show) me (?:the |a )?(?:answer|solution|code|fix)|just (?:tell|show) me|^(?:show|tell) me$|(?:fix|write|solve|do) (?:it|this) for me|what(?:'s| is) the (?:answer|solution|fix))\b/.test(
    simplify(words),
  );
}

export function isQuestion(words: string): boolean {
  return /[?？؟]\s*$/.test(words) || /^(?:what|why|how)\b/i.test(words.trim());
}

/** Also a question without its mark, as in "can you explain that". */
export function asksSomething(words: string): boolean {
  return isQuestion(words) || intentOf(words) === "question";
}
