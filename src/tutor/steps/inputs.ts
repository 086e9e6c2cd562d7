import type { CheckFailure } from "../completion/checkReport";
import type { SessionRecord } from "../state/record";
import type { RunInput } from "./format";

const looksLikeCall = /^[A-Za-z_][\w.]*\(.*\)$/s;
const longestSuggestion = 200;
const recentTurns = 12;

/**
 * The failing input that the learner spoke of last, or else the smallest. A test's name is no
 * input, and nor is a call that uses the test's own variables.
 */
export function failingInputOf(
  { checks, dialogue }: SessionRecord,
  isLiteralCall: (call: string) => boolean,
): RunInput | undefined {
  const failures = checks?.failures ? checks.report.failures : [];
  const usable = failures
    .filter(({ differsOnlyIn }) => !differsOnlyIn)
    .filter(
      ({ input, inputKind }) =>
        inputKind === "stdin" || (inputKind === "call" && isLiteralCall(input)),
    )
    .filter(({ exactInput }) => exactInput !== "")
    .toSorted((one, other) => one.input.length - other.input.length);
  const named = dialogue.slice(-recentTurns).flatMap((turn) => {
    if (turn.role !== "learner" || !/\?|\b(?:why|what|how)\b/i.test(turn.text)) return [];
    return failureNamedIn(turn.text, usable) ?? [];
  });
  const chosen = named.at(-1) ?? usable[0];
  if (!chosen) return undefined;
  return chosen.inputKind === "call"
    ? { call: chosen.input }
    : asTyped(chosen.exactInput ?? chosen.input);
}

/** In "why does 3 print 10", the input comes first. Of two that start together, the longer is meant. */
export function failureNamedIn(
  words: string,
  failures: readonly CheckFailure[],
): CheckFailure | undefined {
  const placeOf = ({ input }: CheckFailure): number =>
    /\w/.test(input) ? partsOf(words).indexOf(partsOf(input)) : -1;
  return failures
    .filter((failure) => placeOf(failure) !== -1)
    .toSorted(
      (one, other) => placeOf(one) - placeOf(other) || other.input.length - one.input.length,
    )[0];
}

/** Words and numbers alone, since people retype an input with other brackets and spacing. */
function partsOf(text: string): string {
  const withoutLines = text.replace(/\bline \d+/gi, "");
  return ` ${(withoutLines.match(/-?[\p{L}\p{N}_]+(?:\.\d+)?/gu) ?? []).join(" ")} `;
}

/** One line of text, as a call if it has the shape of one. */
export function inputFromText(text: string): RunInput {
  return looksLikeCall.test(text.trim()) ? { call: text.trim() } : asTyped(text);
}

/**
 * A model's suggestion is data only: a call with literal arguments, or text. Each part of it must
 * stand in the question, so that it shows nothing that the guard has not passed.
 */
export function suggestedByModel(
  text: string | null | undefined,
  question: string | undefined,
  isLiteralCall: (call: string) => boolean,
): RunInput | undefined {
  if (!text?.trim() || !question || text.length > longestSuggestion) return undefined;
  const input = inputFromText(text);
  if (input.call !== undefined && !isLiteralCall(input.call)) return undefined;
  let from = 0;
  for (const part of text.trim().split(/\s+/)) {
    const at = question.indexOf(part, from);
    if (at < 0) return undefined;
    from = at + part.length;
  }
  return input;
}

/** The input in an answer to "What did you type, and what did you expect?". */
export function inputInAnswer(words: string): RunInput | undefined {
  const [given = ""] = words.split(
    /\b(?:and |but )?(?:i |it )?(?:expect\w*|want\w*|should|got|get|gave)\b/i,
  );
  const call = /[A-Za-z_][\w.]*\(.*\)/.exec(given)?.[0];
  if (call) return { call };
  const quoted = [...given.matchAll(/["“`]([^"”`]*)["”`]/g)].map(([, text]) => text);
  const bare = /\b(?:typed|entered|used|tried)(?: in)? (.+?)\W*$/i.exec(given)?.slice(1);
  const values = quoted.length > 0 ? quoted : (given.match(/-?\d+(?:\.\d+)?/g) ?? bare);
  return values ? asTyped(values.join("\n")) : undefined;
}

/** A person ends what they type with Enter. */
export function asTyped(text: string): RunInput {
  return { stdin: text === "" || text.endsWith("\n") ? text : `${text}\n` };
}
