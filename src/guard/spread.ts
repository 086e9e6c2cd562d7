import { evidenceIn } from "./evidence";
import type { Reading } from "./findings";
import { codeIn, type Sentence } from "./sentences";
import { asksToCarryOut, type Stance, stanceOf } from "./stance";
import { isOperator, joined, runs } from "./tokens";

const RECENT_SENTENCES = 8;

/** Whether a message completes a fix whose other pieces the tutor has already handed over. */
export function completesFix(said: readonly Sentence[], reading: Reading): boolean {
  const earlier = reading.dialogue.told.slice(-RECENT_SENTENCES);
  if (reading.remedy.terms.size === 0 && reading.remedy.code === "") return false;
  return joinsCode(earlier, said, reading) || joinsTerms(earlier, said, reading);
}

/** Scraps of code that are harmless apart, and the fix when read in a row. */
function joinsCode(
  earlier: readonly Sentence[],
  said: readonly Sentence[],
  { remedy, screen, dialogue }: Reading,
): boolean {
  const scraps = (list: readonly Sentence[]): string[] =>
    list
      .flatMap(codeIn)
      .flatMap((tokens) => (tokens.length < 3 || !screen.shows(tokens) ? tokens : []));
  const now = scraps(said);
  const before = scraps(earlier).slice(-2);
  // Only the runs that start in an earlier turn and end in this one.
  return runs([...before, ...now.slice(0, 2)], 3).some(
    (run) =>
      remedy.code.includes(joined(run)) &&
      run.some((token) => isOperator(token) || token === ".") &&
      !screen.shows(run) &&
      !dialogue.proposed(run),
  );
}

/** Every term on which the fix turns has been told, and this message tells or collects the last. */
function joinsTerms(
  earlier: readonly Sentence[],
  said: readonly Sentence[],
  reading: Reading,
): boolean {
  const given = (sentence: Sentence, stance: Stance): string[] =>
    stance === "ask" && sentence.question ? [] : evidenceIn(sentence, stance, reading).pivotal;
  const before = new Set(earlier.flatMap((sentence) => given(sentence, stanceOf(sentence))));
  const now = said.flatMap((sentence) => given(sentence, stanceOf(sentence)));
  const all = new Set([...before, ...now]);
  const { pivotal } = reading.remedy;
  if (before.size === 0 || all.size * 3 < pivotal.size * 2) return false;
  return now.some((term) => !before.has(term)) || said.some(asksToCarryOut);
}
