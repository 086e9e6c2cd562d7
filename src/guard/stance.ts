import { ENGLISH } from "./lexicon/english";
import { english, type Language } from "./lexicon/languages";
import { anyOf, phrases } from "./lexicon/phrases";
import { CODE, LINE, type Sentence } from "./sentences";

/**
 * What a sentence does, from the most directive to the least:
 * - `edit` orders, requests or supposes a change to the work;
 * - `lead` offers an idea for the learner to accept;
 * - `urge` says what should be, or requests something other than an inquiry;
 * - `suppose` imagines something, which may be an input or a change;
 * - `tell` states something;
 * - `check` asks for a yes or a no;
 * - `ask` leaves the finding to the learner.
 */
export type Stance = "edit" | "lead" | "urge" | "suppose" | "tell" | "check" | "ask";

const FILLER = `(?: ${anyOf(`now|just|simply|also|please|then|first|next|finally|instead|maybe|
  perhaps|only|always|so|and|but|ok|okay|well|actually|still|try to|try|tried|go ahead and|to|had`)})*`;
const CLAUSE = `(?:^| [,:)${LINE}]| and| but| so| then)${FILLER}`;
const WH = `(?: (?:in|on|at|for|to|of|by|with|from|after|under|about))? ${anyOf(ENGLISH.open)} `;
const REQUEST = anyOf(`can you|could you|would you|will you|can we|could we|should you|should we|
  you can|you could|you might|you should|you must|you need to|you have to|you want to|we need to|
  let us|let|why not|why don you|shouldn you|how about|what about|you tried|you considered|
  you thought about|you thought of|forget to|forgot to|forgotten to|you mean to|help to|
  try|consider|remember to|make sure to|be sure to|fix is to|trick is to|step is to|need to do is`);

const CALCULATE = "(?:subtract|multiply|divide|add (?:up|the (?:numbers|values|digits|two)))";

const OPEN = new RegExp(`${CLAUSE}${WH}`);
const OPEN_FIRST = new RegExp(`^${FILLER}${WH}`);
const REQUESTED = new RegExp(`${CLAUSE}(?: [^ ,]+){0,2} ${REQUEST}${FILLER}(?= )`, "g");
const SUPPOSED = new RegExp(
  ` (?:if|suppose|imagine|once) (?:you|we)(?: were to)?${FILLER}(?= )(?! ${CALCULATE} )`,
  "g",
);
/** "When you remove an item" may only describe what the work already does. */
const HABITUAL = / (?:when|after|if) (?:you|we)(?= )/g;
const GERUND_EDIT = new RegExp(
  `^(?: would| does| will)?(?= \\w+ing ) ${anyOf(ENGLISH.editing)} .*\\b(?:help|helps|fix|fixes|solves?|works?) `,
);
const AUXILIARY_FIRST = /^ (?:do|does|did|is|are|was|were|has|have) /;
/** Asking for an attempt says what to achieve, and leaves the edit to the learner. */
const ATTEMPT = /^ (?:write|add) (?:some |a |the )?(?:code|snippet) /;
const ARITHMETIC =
  /^ (?:add|subtract|multipl|divid|round)\w* (?:- )?\d\S* (?:and|by|to|from) (?:- )?\d/;
export const ABOUT_RUNNING =
  / (?:runs?|ran|never|true|false|reached|iterates?|repeats?|executes?|executed|fails?|failed) /;
const ORDERED = new RegExp(`${CLAUSE}(?= )`, "g");
const EDITING = new RegExp(`^ ${anyOf(ENGLISH.editing)} `);
const INQUIRING = new RegExp(`^ ${anyOf(ENGLISH.inquiring)} `);
/** Any clause may start with a noun, so only a bare verb counts as an order. */
const NOT_AN_ORDER =
  /^ \w+(?:[^s]s|[^e]ed|[^r]ing|ion|ment|ly) |^ \w+ (?:is|are|was|has|does|means) /;
const TAKES_OBJECT = new RegExp(`^ (\\w+) (?:the|an?|both|each|every|it|them|[${CODE}${LINE}]) `);
const PROBE = phrases(`print|prints|printf|println|logging|breakpoint|debugger|terminal|console|
  interpreter|repl|shell|input|inputs|test case|own words|on paper|by hand|a test|a table|prompt|snippet`);
const CALLS = /^ (?:call|called|calling|pass|passed|give|gave) (?:§ |in |it |\d|.*\b(?:with|on) )/;
/** "How could you ...?" leaves the means to the learner, so its verb proposes nothing. */
const SEEKS_MEANS =
  / (?:how|where|what(?: \w+)?|which(?: \w+)?) (?:can|could|would|should|might|do) (?:you|we) /g;
const SUPPOSITION =
  /(?:^(?: and| so)? what if|^ suppose|^ imagine|(?<= would .*) if|(?<= happens?) if|^ if(?=.* (?:would|were) ))( [^,]*)/;
const PASSIVE_EDIT =
  / (?:were|was|got|be) (?!called|asked|given|passed|sorted|entered)(?:\w+ed|put|set|made|written) | there (?:were|was) an? /;
const OFFER =
  / (?:why not|why don you|(?:how|what) about (?:§|\w+ing))(?= )|^ (?:did|didn) you (?:mean|forget) /;
const NEGATIVE_OPENER = /^ (?:should|would|is|are|does|do|did|could)(?: [^ ,]+){1,3} not /;
const TAG_QUESTION = / , (?:right|no|correct|yes|see it|\w+n (?:it|you|they)) $/;
const MODAL_OPENER = /^ (?:could|might|would) (?!you |we |i |it )/;
const NUMBERED_STEP = /^ step \w+ [:,]/;
const CARRY_OUT = phrases(`do that|do this|do so|try that|try this|code that|that way|to match|
  make ¶ match|those steps|these steps|after that|work now|pass now|compile now|error gone|
  did that work|does that work|does that help|does that fix|take it from|missing step|type it|
  type that|write that|write it|add that|add it|apply that|apply it|use it|use that|put ... together|
  combine them|combine those|combine the pieces`);

export function proposes(stance: Stance): boolean {
  return stance === "edit" || stance === "lead" || stance === "urge";
}

export function isRequest({ wording }: Sentence): boolean {
  return MODAL_OPENER.test(wording) || following(wording, REQUESTED).length > 0;
}

export function asksToCarryOut({ wording }: Sentence): boolean {
  return CARRY_OUT.test(wording) && !OPEN_FIRST.test(wording);
}

/** The stance of each sentence. Whatever the closing words ask to have carried out is a proposal. */
export function withStances(said: readonly Sentence[]): [Sentence, Stance][] {
  const carriedOut =
    said.slice(-1).some(asksToCarryOut) ||
    said.filter(({ wording }) => NUMBERED_STEP.test(wording)).length > 1;
  return said.map((sentence, at) => {
    const stance = stanceOf(sentence);
    const promoted = carriedOut && at < said.length - 1 && !proposes(stance);
    return [sentence, promoted ? "urge" : stance];
  });
}

export function stanceOf(sentence: Sentence): Stance {
  const { language, question } = sentence;
  if (!language) return question ? "ask" : "urge";
  if (language !== english) return stanceByWords(sentence, language);

  const wording = sentence.wording.replace(SEEKS_MEANS, " how ");
  const open = question && OPEN.test(wording);
  const supposed = following(wording, SUPPOSED);
  const requests = following(wording, REQUESTED).filter((act) => !act.startsWith(" not "));
  const acts = [...requests, ...supposed];
  const orders = ordersIn(wording, question);
  if ([...acts, ...orders].some(isEdit) || GERUND_EDIT.test(wording)) return "edit";

  const contrasts = question && !open && english.contrast.test(wording);
  if (contrasts && !/^ (?:do|can|did) you (?:see|notice|get) /.test(wording)) return "lead";
  const inquires = acts.length > 0 && acts.every((act) => isInquiry(act) || CALLS.test(act));
  const excused =
    inquires && (supposed.length > 0 || acts.every(isInquiry) || / about /.test(wording));
  if (question && !excused && isLeading(wording, open)) return "lead";
  if (inquires) return "ask";
  const clause = SUPPOSITION.exec(wording)?.[1];
  if (clause !== undefined && isAboutWork(clause)) return "lead";
  if (supposed.length > 0 && /^(?: and| so)? what if /.test(wording)) return "lead";
  if (clause !== undefined || following(wording, HABITUAL).some(isEdit)) return "suppose";
  if (requests.some((act) => !isInquiry(act)) || orders.some(isOtherOrder)) return "urge";
  if (open || INQUIRING.test(orders[0] ?? "")) return "ask";
  if (english.obliging.test(wording) || (question && MODAL_OPENER.test(wording))) return "urge";
  return question ? "check" : "tell";
}

/** The clauses that may be orders: those before a question starts, and not led by a noun. */
function ordersIn(wording: string, question: boolean): string[] {
  if (question && AUXILIARY_FIRST.test(wording)) return [];
  const end = question ? OPEN.exec(wording)?.index : undefined;
  const before = end === undefined ? wording : `${wording.slice(0, end)} `;
  // The verbs after "it will" share its subject; those after "open a terminal" are an experiment.
  return following(
    before.replace(/ (?:it will|they will|terminal|interpreter) .*/, " "),
    ORDERED,
  ).filter((rest) => !NOT_AN_ORDER.test(rest));
}

/** The rest of the sentence after each match. */
function following(wording: string, pattern: RegExp): string[] {
  return [...wording.matchAll(pattern)].map((match) =>
    wording.slice(match.index + match[0].length),
  );
}

function isEdit(act: string): boolean {
  return EDITING.test(act) && !isInquiry(act) && !ATTEMPT.test(act);
}

/** Adding a print statement or changing the input is an experiment, not a repair. */
function isInquiry(act: string): boolean {
  const object = `${act.split(" ").slice(0, 8).join(" ")} `;
  return INQUIRING.test(act) || PROBE.test(object) || ARITHMETIC.test(act);
}

/** A word that starts a clause and takes an object is a verb, whether or not it is listed. */
function isOtherOrder(rest: string): boolean {
  const verb = TAKES_OBJECT.exec(rest)?.[1];
  return verb !== undefined && !FUNCTION_WORD.test(verb) && !isInquiry(rest) && !CALLS.test(rest);
}

const FUNCTION_WORD = new RegExp(
  `^${anyOf(`${ENGLISH.open}|in|on|at|for|to|of|by|with|from|into|as|if|and|or|but|so|then|than|that|is|are|
  was|were|does|do|did|has|have|can|could|would|should|will|not|both|all|after|between|through|under|over|before|once|while|until|
  since|because|inside|outside|without|yes|no|right|here|there|like|about|only|even|during|given`)}$`,
);

/** Whether a supposition changes the work, and does not just pick an input or a path through it. */
function isAboutWork(clause: string): boolean {
  if (PROBE.test(clause)) return false;
  if (PASSIVE_EDIT.test(clause) || english.contrast.test(clause)) return true;
  return (clause.includes(LINE) || english.parts.test(clause)) && !ABOUT_RUNNING.test(clause);
}

function isLeading(wording: string, open: boolean): boolean {
  if (TAG_QUESTION.test(wording) || NEGATIVE_OPENER.test(wording) || OFFER.test(wording))
    return true;
  if (open) return / [§,] or /.test(wording) && english.obliging.test(wording);
  return english.leading.test(wording);
}

/** Word order differs too much among other languages to parse, so their cues count anywhere. */
function stanceByWords({ wording, question }: Sentence, language: Language): Stance {
  const open = question && language.open.test(wording);
  const leading = question && language.leading.test(wording);
  const inquiring = language.inquiring.test(wording);
  const edits = (clause: string): boolean => {
    if (!open || leading || !language.open.test(clause)) return language.editing.test(clause);
    const supposed = language.supposing.exec(clause);
    return supposed !== null && language.editing.test(clause.slice(supposed.index));
  };
  if (!inquiring && wording.split(",").some(edits)) return "edit";
  if (leading) return "lead";
  if (open || inquiring) return "ask";
  if (language.contrast.test(wording)) return "lead";
  if (language.obliging.test(wording)) return "urge";
  return question ? "check" : "tell";
}
