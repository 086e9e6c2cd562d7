import { isFiller, sentencesIn, wordingOf, wordsIn } from "../../tutor/text/words";
import { spaced } from "./phrasing";

export interface TutorWordings {
  told: string[][];
  asked: string[][];
}

const fewestWords = 4;
/** Denying the tutor's sentence adds nothing to it. */
const denials = new Set(wordingOf("no not never cannot don doesn didn isn aren wrong false"));

/**
 * Whether these words hand back what the tutor said. Any answer shares the terms of its question,
 * so more overlap is allowed with what was asked than with what was told.
 */
export function echoesTutor(words: string, tutorSaid: TutorWordings): boolean {
  // The journal keeps a reference's wordings as it was written, with no spaces put in.
  return [...new Set([words, spaced(words)])].some((text) => isEcho(wordingOf(text), tutorSaid));
}

function isEcho(wording: string[], { told, asked }: TutorWordings): boolean {
  const own = new Set(wording.filter((word) => !denials.has(word)));
  const shared = (sentence: string[]): number => sentence.filter((word) => own.has(word)).length;
  const mostlyFrom = (sentence: string[], share: number): boolean =>
    shared(sentence) >= share * own.size;
  const swallows = (sentence: string[], share: number): boolean =>
    sentence.length >= fewestWords &&
    sentence.filter((word) => wording.includes(word)).length >= share * sentence.length;
  if (told.some((sentence) => mostlyFrom(sentence, 0.6) || swallows(sentence, 0.75))) return true;
  if (asked.some((sentence) => mostlyFrom(sentence, 0.8))) return true;

  // An answer may also be stitched together from a few of the tutor's sentences.
  const closest = [...told, ...asked]
    .toSorted((one, other) => shared(other) - shared(one))
    .slice(0, 3);
  return mostlyFrom([...new Set(closest.flat())], 0.9);
}

/** Whether an answer is an earlier one again, or a piece cut from it. Saying it anew is neither. */
export function repeatsAnswer(answer: string, earlier: string): boolean {
  const [now, then] = [wordingOf(spaced(answer)), wordingOf(spaced(earlier))];
  const shared = now.filter((word) => then.includes(word)).length;
  const isAlike = shared > 0 && shared >= 0.8 * Math.max(now.length, then.length);
  return isAlike || findQuotation(answer, earlier) !== undefined;
}

const jargon = new Set(
  wordingOf(
    `accumulator argument array assignment base body boolean bound boundary call case class condition
    conditional control counter dictionary edge element error exception flow function indentation index integer
    iteration key list loop method mutation object off parameter range recursion reference return scope
    statement string syntax type value variable`,
  ),
);

export function isTooShortToReason(words: string): boolean {
  return wordsIn(spaced(words)).length < fewestWords;
}

/** Names of ideas with nothing said about them. */
export function isListOfTerms(words: string): boolean {
  const text = spaced(words);
  const all = wordsIn(text);
  const pieces = text
    .split(/[,;\n•、]|\band\b/)
    .map(wordsIn)
    .filter(({ length }) => length > 0);
  if (isTooShortToReason(words)) return true;
  if (pieces.length >= 3 && pieces.every(({ length }) => length <= 2)) return true;
  const terms = all.filter((word) => wordingOf(word).some((it) => jargon.has(it)));
  const links = all.filter(isFiller).length;
  return links <= 1 && terms.length >= (links === 0 ? 0.6 : 0.7) * all.length;
}

/** The quotation exactly as the learner wrote it. Case, spacing and punctuation may differ. */
export function findQuotation(quote: string, answer: string): string | undefined {
  const words = quote.match(/[\p{L}\p{M}\p{N}_]+|[-+*/%<>=]/gu) ?? [];
  if (words.length === 0 || quote.length > answer.length * 2) return undefined;
  const pattern = words
    .map((word) => word.replace(/[+*]/, "\\$&"))
    .join("[^\\p{L}\\p{M}\\p{N}_+*/%<>=-]*");
  const edge = "[\\p{Script=Latin}\\p{N}_]";
  return new RegExp(`(?<!${edge})${pattern}(?!${edge})`, "iu").exec(answer)?.[0];
}

/** The whole sentences that a quotation was taken from. */
export function surroundings(quote: string, answer: string): string {
  const start = answer.indexOf(quote);
  let from = 0;
  const touched = sentencesIn(answer).filter((sentence) => {
    const at = answer.indexOf(sentence, from);
    from = at + sentence.length;
    return at < start + quote.length && from > start;
  });
  return touched.join(" ");
}
