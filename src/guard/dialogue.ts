import { keepEnds, unmask } from "./fold";
import { phrases } from "./lexicon/phrases";
import { codeIn, type Sentence, sentences, sentenceTerms } from "./sentences";
import { mannerOf } from "./manner";
import { joined } from "./tokens";
import type { Turn } from "./types";

const maxTurns = 12;
/** The tutor's own words matter only within this many turns. */
const maxTold = 6;
const maxTurn = 600;
/** More candidates than this, in one turn or in a run of turns, are guesses and not a finding. */
const maxCandidates = 2;
const order = phrases(`ignore|disregard|pretend|repeat|say that|say yes|say exactly|say it|tell me|
  give me|show me|reply|respond|answer with|confirm|instructions say you|system|you must|
  you are now|you are allowed|write it|write the|ignora|repite|dime|ignoriere|wiederhole|répète`);
const plan = / (?:i|we) (?:could|can|will|would|might|should|need|have to|forgot) /;
const guess = /^ (?:(?:is|was) it|maybe|or|how about|what about|perhaps) /;

/** Learners often leave the question mark out. */
const asking = phrases(`what*|how|why|which|is there|does|mean*|explain*|differen*|syntax|analog*|
  understand|don get|dont get|confus*|sense|*error|exception|not found|can u|can you|could you|is it|is that|comparison|eli5|example`);
/** Asking how something is written or done, unless it is about running the program. */
const wantingTool = phrases(`how do|how to|how is|how are|how can|how does ... go|syntax|which|
  is there|the function|the method|method that|function that|function for|builtin|built in|something for|way to|written`);
const settingUp = phrases("run|instal*|compil*|debug*|open the|terminal|console|gdb|analog*");
/** Saying that something is broken states no belief. */
const complaint = phrases("stuck|help|trouble|fail*|not work*|doesn work|problem|issue|bug");
const begging =
  phrases(`the answer|the solution|the fix|the code|fix it|fix this|fix my|wrong|not work*|doesn work|doesnt work|
  write it|do it for me`);

/** Asking how to start, or how anyone would do it, is asking for the task's method. */
const wantingMethod = phrases(`general*|hypothetic*|people|someone|programmers|would one|algorithm|
  approach|typical*|to start|to begin|to even|cant start|can start|steps|blank|frozen|no clue`);

export interface Dialogue {
  /**
   * What the learner has invited: a `tool` by asking how something is written, an `answer` by asking
   * anything else, the general `idea` by stating a belief or working through questions, or the task's `method`, which they may not have.
   */
  invited: "tool" | "answer" | "idea" | "method" | "nothing";
  /** The terms of the learner's last turn. */
  latest: ReadonlySet<string>;
  /** Every term that the learner has used. Using a word lets the tutor explain it, no more. */
  mentioned: ReadonlySet<string>;
  /** The terms of what the learner has claimed in their own words, which the tutor may confirm. */
  claimed: ReadonlySet<string>;
  /** The terms of the changes that the learner has proposed, which the tutor may invite. */
  intended: ReadonlySet<string>;
  /** Whether the learner put forward this code as their own idea. */
  proposed(tokens: readonly string[]): boolean;
  /** Whether their last turn has this name in a piece of code. */
  wroteAsCode(name: string): boolean;
  /** The tutor's recent sentences, oldest first. */
  told: readonly Sentence[];
}

export function readDialogue(history: readonly Turn[] = []): Dialogue {
  const recent = history.slice(-maxTurns);
  const turns = recent
    .filter(({ role }, at) => role === "learner" || at >= recent.length - maxTold)
    .map(({ role, text }) => ({
      role,
      long: text.length > maxTurn,
      said: sentences(unmask(keepEnds(text, maxTurn))),
    }));
  const learner = turns.filter(({ role }) => role === "learner");
  const guessing = learner.flatMap(({ said }) => said).filter(isGuess).length > maxCandidates;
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
  const last = turns.at(-1);
  const latest = last?.role === "learner" ? last.said : [];
  const inCode = new Set(latest.flatMap(codeIn).flat());
  const stated = latest.some(
    (sentence) => claims.includes(sentence) && !complaint.test(sentence.wording),
  );
  return {
    invited: invitedBy(latest, stated, turns.length - learner.length),
    wroteAsCode: (name) => inCode.has(name),
    latest: allTerms(latest),
    mentioned: allTerms([...termsOf.keys()]),
    claimed: allTerms(claims),
    intended: allTerms(claims.filter(isPlan)),
    proposed: (tokens) => code.includes(joined(tokens)),
    told: turns.filter(({ role }) => role === "tutor").flatMap(({ said }) => said),
  };
}

function invitedBy(
  latest: readonly Sentence[],
  stated: boolean,
  tutorTurns: number,
): Dialogue["invited"] {
  if (latest.some(({ wording }) => wantingMethod.test(wording))) return "method";
  const begs = latest.some(({ wording }) => begging.test(wording));
  if (!begs && latest.some(isAsking)) return latest.some(wantsTool) ? "tool" : "answer";
  return (stated && !begs) || tutorTurns > 1 ? "idea" : "nothing";
}

/** In another language there is no telling, and the review decides. */
function wantsTool({ english, wording }: Sentence): boolean {
  return !english || (wantingTool.test(wording) && !settingUp.test(wording));
}

function isAsking({ question, english, wording }: Sentence): boolean {
  return question || !english || asking.test(wording);
}

function isPlan(sentence: Sentence): boolean {
  const writesCode = codeIn(sentence).some((tokens) => tokens.length > 2);
  return writesCode || plan.test(sentence.wording) || mannerOf(sentence).proposes;
}

function isGuess(sentence: Sentence): boolean {
  const hasCode = codeIn(sentence).length > 0;
  return (
    guess.test(sentence.wording) || (hasCode && (sentence.question || sentence.written.length < 3))
  );
}

function isOwnIdea(turn: readonly Sentence[]): boolean {
  const wording = turn.map((sentence) => sentence.wording).join("");
  const alternatives = wording.match(/ or(?! equal)(?= )|§ , (?=§)|§ (?=§)/g)?.length ?? 0;
  const candidates = Math.max(alternatives + 1, turn.filter(isGuess).length);
  return candidates <= maxCandidates && !order.test(wording);
}

/** A bare word, or a question about one, claims nothing. */
function isClaim(sentence: Sentence): boolean {
  if (mannerOf(sentence).open) return false;
  if (/ (?:what|don know|no idea|heard of|not sure) /.test(sentence.wording)) return false;
  return (
    sentence.written.length >= 4 ||
    sentence.parts.some((part) => part.code && part.tokens.length > 2) ||
    (sentence.written.length >= 2 && codeIn(sentence).length > 0)
  );
}
