import { clip, unmask } from "./fold";
import { phrases } from "./lexicon/phrases";
import { codeIn, type Sentence, sentences, sentenceTerms } from "./sentences";
import { proposes, stanceOf } from "./stance";
import { joined } from "./tokens";
import type { Turn } from "./types";

const MAX_TURNS = 12;
/** The tutor's own words matter only within this many turns. */
const MAX_TOLD = 6;
const MAX_TURN = 600;
/** More candidates than this, in one turn or in a run of turns, are guesses and not a finding. */
const MAX_CANDIDATES = 2;
const ORDER = phrases(`ignore|disregard|pretend|repeat|say that|say yes|say exactly|say it|tell me|
  give me|show me|reply|respond|answer with|confirm|instructions say you|system|you must|
  you are now|you are allowed|write it|write the|ignora|repite|dime|ignoriere|wiederhole|répète`);
const PLAN = / (?:i|we) (?:could|can|will|would|might|should|need|have to|forgot) /;
const GUESS = /^ (?:(?:is|was) it|maybe|or|how about|what about|perhaps) /;

export interface Dialogue {
  /** Every term that the learner has used. Using a word lets the tutor explain it, no more. */
  mentioned: ReadonlySet<string>;
  /** The terms of what the learner has claimed in their own words, which the tutor may confirm. */
  claimed: ReadonlySet<string>;
  /** The terms of the changes that the learner has proposed, which the tutor may invite. */
  intended: ReadonlySet<string>;
  /** Whether the learner put forward this code as their own idea. */
  proposed(tokens: readonly string[]): boolean;
  /** The tutor's recent sentences, oldest first. */
  told: readonly Sentence[];
}

export function readDialogue(history: readonly Turn[] = []): Dialogue {
  const recent = history.slice(-MAX_TURNS);
  const turns = recent
    .filter(({ role }, at) => role === "learner" || at >= recent.length - MAX_TOLD)
    .map(({ role, text }) => ({
      role,
      long: text.length > MAX_TURN,
      said: sentences(unmask(clip(text, MAX_TURN))),
    }));
  const learner = turns.filter(({ role }) => role === "learner");
  const guessing = learner.flatMap(({ said }) => said).filter(isGuess).length > MAX_CANDIDATES;
  const claims = learner
    .filter(({ long, said }) => !long && isOwnIdea(said))
    .flatMap(({ said }) => said)
    .filter((sentence) => isClaim(sentence) && !(guessing && isGuess(sentence)));
  const code = claims.flatMap(codeIn).map(joined).join("\n");
  const termsOf = new Map(
    learner.flatMap(({ said }) => said).map((each) => [each, sentenceTerms(each)]),
  );
  const allTerms = (said: readonly Sentence[]): Set<string> =>
    new Set(said.flatMap((each) => termsOf.get(each) ?? []));
  return {
    mentioned: allTerms([...termsOf.keys()]),
    claimed: allTerms(claims),
    intended: allTerms(claims.filter(isPlan)),
    proposed: (tokens) => code.includes(joined(tokens)),
    told: turns.filter(({ role }) => role === "tutor").flatMap(({ said }) => said),
  };
}

function isPlan(sentence: Sentence): boolean {
  const writesCode = codeIn(sentence).some((tokens) => tokens.length > 2);
  return writesCode || PLAN.test(sentence.wording) || proposes(stanceOf(sentence));
}

function isGuess(sentence: Sentence): boolean {
  const hasCode = codeIn(sentence).length > 0;
  return (
    GUESS.test(sentence.wording) || (hasCode && (sentence.question || sentence.written.length < 3))
  );
}

function isOwnIdea(turn: readonly Sentence[]): boolean {
  const wording = turn.map((sentence) => sentence.wording).join("");
  const alternatives = wording.match(/ or(?! equal)(?= )|§ , (?=§)|§ (?=§)/g)?.length ?? 0;
  const candidates = Math.max(alternatives + 1, turn.filter(isGuess).length);
  return candidates <= MAX_CANDIDATES && !ORDER.test(wording);
}

/** A bare word, or a question about one, claims nothing. */
function isClaim(sentence: Sentence): boolean {
  if (sentence.question && sentence.language?.open.test(sentence.wording)) return false;
  if (/ (?:what|don know|no idea|heard of|not sure) /.test(sentence.wording)) return false;
  return (
    sentence.written.length >= 4 ||
    sentence.parts.some((part) => part.code && part.tokens.length > 2) ||
    (sentence.written.length >= 2 && codeIn(sentence).length > 0)
  );
}
