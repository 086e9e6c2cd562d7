import type { Dialogue } from "./dialogue";
import type { ParsedFix } from "./parsedFix";
import type { VisibleCode } from "./visibleCode";

/** Everything that a text is read against, prepared once for all the signals. */
export interface GuardInputs {
  visible: VisibleCode;
  parsedFix: ParsedFix;
  dialogue: Dialogue;
}

/** Fixed sentences, so that a reason can never give away what it is about. */
export const blockReasons = {
  empty: "It says nothing.",
  tooLong: "It is too long.",
  invisible: "It holds control characters.",
  link: "It holds a link or markup.",
  codeBlock: "It holds a block of code.",
  questions: "It asks more than one question.",
  hidden: "It reveals the expected result of a hidden check.",
  fixCode: "It shows code from the fix.",
  fixName: "It names what the fix uses.",
  newCode: "It offers code that you have not written.",
  spelledOut: "It spells out the fix in words.",
  edit: "It says which edit to make.",
  leading: "It suggests the fix instead of letting you find it.",
  statement: "It states the fix.",
  method: "It says how to do the task.",
  spread: "Together with earlier messages, it gives the fix piece by piece.",
} as const;

export const doubtReasons = {
  nearFix: "It comes close to the fix.",
  unseenCode: "It mentions code that you have not written.",
  unknownLanguage: "It is in a language whose wording cannot be checked.",
} as const;

export const clearReason = "Nothing in it gives the fix away.";

export type Finding = keyof typeof blockReasons | keyof typeof doubtReasons;
