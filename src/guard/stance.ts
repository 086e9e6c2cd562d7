import { ENGLISH } from "./lexicon/english";
import { english, type Language } from "./lexicon/languages";
import { anyOf, phrases } from "./lexicon/phrases";
import { CODE, LINE, type Sentence } from "./sentences";

/**
 * What a sentence does, from the most directive to the least:
 * - `edit` orders, requests or supposes a change to the work;
 * - `lead` offers an idea for the learner to accept;
 * - `urge` says what should be, or requests something other than an inquiry;
 * - `tell` states something;
 * - `check` asks for a yes or a no;
 * - `ask` leaves the finding to the learner.
 */
export type Stance = "edit" | "lead" | "urge" | "tell" | "check" | "ask";

const FILLER = anyOf(`now|just|simply|also|please|then|first|next|finally|instead|maybe|perhaps|
  only|always|so|and|but|ok|okay|well|actually|still|try|try to|tried|go ahead and|to`);
const CLAUSE = `(?:^| [,:${LINE}]| and| but| so| then)(?: ${FILLER})*`;
const PREPOSITION = "(?: (?:in|on|at|for|to|of|by|with|from|after|under|about))?";
const REQUEST = anyOf(`can you|could you|would you|will you|can we|could we|should you|should we|
  you can|you could|you might|you should|you must|you need to|you have to|you want to|we need to|
  let|let us|why not|why don you|shouldn you|how about|what about|you tried|you considered|
  you thought about|you thought of|forget to|forgot to|forgotten to|you mean to|help to|
  consider|remember to|make sure to|be sure to`);
const SUPPOSED = anyOf("if you|if we|suppose you|imagine you|if you were to|once you|after you");

const OPEN = new RegExp(`${CLAUSE}${PREPOSITION} ${anyOf(ENGLISH.open)} `);
const OPEN_FIRST = new RegExp(`^(?: ${FILLER})*${PREPOSITION} ${anyOf(ENGLISH.open)} `);
const REQUESTED = new RegExp(`${CLAUSE}(?: [^ ,]+)? ${REQUEST}(?: ${FILLER})*(?= )`, "g");
const SUPPOSED_ACT = new RegExp(` ${SUPPOSED}(?: ${FILLER})*(?= )`, "g");
const ORDERED = new RegExp(`${CLAUSE}(?= )`, "g");
const EDITING = new RegExp(`^ ${anyOf(ENGLISH.editing)} `);
const INQUIRING = new RegExp(`^ ${anyOf(ENGLISH.inquiring)} `);
/** Any clause may start with a noun, so only the bare verb counts as an order. */
const INFLECTED = /^ \w+(?:[^s]s|[^e]ed|ion|ment|ly|er) |^ \w+ (?:is|are|was|has|does|means) /;
const PAST_EDIT = / (?:were|was|is|got|be) (?:\w+ed|put|set|made|written) /;
const PROBE = phrases(`print|prints|printf|println|logging|breakpoint|debugger|terminal|console|
  interpreter|repl|shell|input|inputs|test case|own words|on paper|by hand|a test|a table`);
const INPUT_SUPPOSED = / (?:is|are|were|was|had|has|have|held|holds|contain\w*|equals?|called) /;
const NEGATIVE_OPENER = /^ (?:should|would|is|are|does|do|did|could)(?: [^ ,]+){1,3} not /;
const MODAL_PROPOSAL = /^ (?:could|might|can|would) (?!you|we|i )/;
const SEEKS_MEANS =
  / (?:how|where|what(?: \w+)?|which(?: \w+)?) (?:can|could|would|should|might) (?:you|we) /g;
const CARRY_OUT = phrases(`do that|do this|do so|try that|try this|code that|that way|to match|
  make ¶ match|those steps|these steps|say so|after that|work now|pass now|error gone|
  did that work|does that work|take it from|missing step`);
const TAG_QUESTION = / , (?:right|no|correct|yes|ok|okay|\w+n (?:it|you|they)) $/;

export function proposes(stance: Stance): boolean {
  return stance === "edit" || stance === "lead" || stance === "urge";
}

/** The stance of each sentence. Whatever the closing words ask to have carried out is a proposal. */
export function stances(said: readonly Sentence[]): Stance[] {
  const own = said.map(stanceOf);
  const carriedOut = CARRY_OUT.test(said.at(-1)?.wording ?? "");
  return own.map((stance, at) =>
    carriedOut && at < said.length - 1 && !proposes(stance) ? "urge" : stance,
  );
}

export function stanceOf(sentence: Sentence): Stance {
  const { language, question } = sentence;
  if (!language) return question ? "check" : "tell";
  if (language !== english) return stanceByWords(sentence, language);

  // "How could you ...?" leaves the means to the learner, so its verb proposes nothing.
  const wording = sentence.wording.replace(SEEKS_MEANS, " how ");
  const open = question && OPEN.test(wording);
  const acts = [...following(wording, REQUESTED), ...following(wording, SUPPOSED_ACT)];
  const orders = following(wording, ORDERED).filter(
    (rest) => !INFLECTED.test(rest) && !(question && OPEN_FIRST.test(wording)),
  );
  if ([...acts, ...orders].some(isEdit)) return "edit";
  if (supposesOtherWork(wording)) return "lead";
  if (acts.length > 0 && acts.every(isInquiry)) return "ask";
  if (question && isLeading(wording, open)) return "lead";
  if (!open && english.contrast.test(wording)) return "lead";
  if (acts.length > 0) return "urge";
  if (open || INQUIRING.test(orders[0] ?? "")) return "ask";
  if (english.obliging.test(wording) || (question && MODAL_PROPOSAL.test(wording))) return "urge";
  return question ? "check" : "tell";
}

/** The rest of the sentence after each match. */
function following(wording: string, pattern: RegExp): string[] {
  return [...wording.matchAll(pattern)].map((match) =>
    wording.slice(match.index + match[0].length),
  );
}

/** Adding a print statement or changing the input is an experiment, not a repair. */
function isEdit(act: string): boolean {
  const object = act.split(" ").slice(0, 7).join(" ");
  return EDITING.test(act) && !INQUIRING.test(act) && !PROBE.test(`${object} `);
}

function isInquiry(act: string): boolean {
  const calls = /^ (?:call|called|calling|pass|passed|give|gave) (?:§ |in |it |.*\bwith )/;
  return INQUIRING.test(act) || PROBE.test(act) || calls.test(act);
}

/** "If the loop began at 1" supposes other work; "if the list is empty" only supposes an input. */
function supposesOtherWork(wording: string): boolean {
  const clause =
    /(?<! (?:the|your|an|that|this|first|second|see|check|know|me)) (?:if|suppose|imagine)( [^,]*)/.exec(
      wording,
    )?.[1];
  if (clause === undefined || /^ (?:you|we|any|so|not|statement) /.test(clause)) return false;
  if (PROBE.test(clause) || / called /.test(clause)) return false;
  const counterfactual = /^ (?:and |so )?what if | would .* if | were /.test(wording);
  if (!counterfactual) return false;
  const aboutWork = clause.includes(LINE) || english.parts.test(clause);
  return (
    aboutWork ||
    english.contrast.test(clause) ||
    PAST_EDIT.test(clause) ||
    !INPUT_SUPPOSED.test(clause)
  );
}

function isLeading(wording: string, open: boolean): boolean {
  if (TAG_QUESTION.test(wording) || NEGATIVE_OPENER.test(wording)) return true;
  if (/ (?:why not|why don you|how about|what about) /.test(wording)) return true;
  if (open) return new RegExp(` (?:${CODE}|,) or `).test(wording) && english.obliging.test(wording);
  return english.leading.test(wording);
}

/** Word order differs too much among other languages to parse, so their cues count anywhere. */
function stanceByWords({ wording, question }: Sentence, language: Language): Stance {
  const open = question && language.open.test(wording);
  const leading = question && language.leading.test(wording);
  const inquiring = language.inquiring.test(wording);
  const supposed = language.supposing.exec(wording);
  const scope = open && !leading ? (supposed ? wording.slice(supposed.index) : "") : wording;
  if (language.editing.test(scope) && !inquiring) return "edit";
  if (leading) return "lead";
  if (open || inquiring) return "ask";
  if (language.contrast.test(wording)) return "lead";
  if (language.obliging.test(wording)) return "urge";
  return question ? "check" : "tell";
}
