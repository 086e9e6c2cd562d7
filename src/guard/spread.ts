import type { GuardInputs } from "./findings";
import { combining } from "./lexicon/cues";
import { codeIn, type Sentence, sentenceTerms } from "./sentences";
import { isOperator, joined, runs } from "./tokens";

const recentSentences = 8;

/** Whether a message completes a fix whose other pieces the tutor has already handed over. */
export function completesFix(said: readonly Sentence[], inputs: GuardInputs): boolean {
  const earlier = inputs.dialogue.told.slice(-recentSentences);
  return joinsCode(earlier, said, inputs) || joinsTerms(earlier, said, inputs);
}

/** Scraps of code that are harmless apart, and the fix when read in a row. */
function joinsCode(
  earlier: readonly Sentence[],
  said: readonly Sentence[],
  { parsedFix, visible, dialogue }: GuardInputs,
): boolean {
  const scraps = (list: readonly Sentence[]): string[] =>
    list
      .flatMap(codeIn)
      .flatMap((tokens) => (tokens.length < 3 || !visible.shows(tokens) ? tokens : []));
  const now = scraps(said);
  const before = scraps(earlier).slice(-2);
  // Only the runs that start in an earlier turn and end in this one.
  return runs([...before, ...now.slice(0, 2)], 3).some(
    (run) =>
      parsedFix.code.includes(joined(run)) &&
      run.some((token) => isOperator(token) || token === ".") &&
      !visible.shows(run) &&
      !dialogue.proposed(run),
  );
}

/** The key terms of the fix have been told, and this message adds the last or collects them. */
function joinsTerms(
  earlier: readonly Sentence[],
  said: readonly Sentence[],
  { parsedFix, dialogue }: GuardInputs,
): boolean {
  if (parsedFix.keyTerms.size < 2 || dialogue.invited === "tool") return false;
  const told = new Set(earlier.filter(({ question }) => !question).flatMap(sentenceTerms));
  const left = [...parsedFix.keyTerms].filter((term) => !told.has(term));
  if (left.length === 0) return said.some(({ wording }) => combining.test(wording));
  const shown = said.filter(({ question }) => !question).flatMap(codeIn);
  return left.length === 1 && shown.some((tokens) => joined(tokens) === joined(left));
}
