import { isPrintout } from "./codeShapes";
import * as grammar from "./lexicon/grammar";
import { english, type Language } from "./lexicon/languages";
import { LINE, type Sentence, sentenceTerms, CODE, codeIn } from "./sentences";

/**
 * What a sentence does, from the most directive to the least:
 * - `edit` orders, requests or supposes a change to the work;
 * - `lead` offers an idea for the learner to accept;
 * - `request` orders or requests something that is neither a known edit nor an inquiry;
 * - `urge` says or asks what should be;
 * - `suppose` imagines something, which may be an input or a change;
 * - `tell` states something;
 * - `hint` asks how something could be done, or with what;
 * - `check` asks for a yes or a no;
 * - `ask` leaves the finding to the learner.
 */
export type Stance =
  "edit" | "lead" | "request" | "urge" | "suppose" | "tell" | "hint" | "check" | "ask";

export function proposes(stance: Stance): boolean {
  return stance === "edit" || stance === "lead" || stance === "request" || stance === "urge";
}

export function isStatement(sentence: Sentence): boolean {
  return !sentence.question && ["tell", "urge"].includes(stanceOf(sentence));
}

export function asksToCarryOut({ wording }: Sentence): boolean {
  return grammar.CARRY_OUT.test(wording) && !grammar.OPEN_FIRST.test(wording);
}

/** "What do you get then?" takes for granted a change that the sentences before it describe. */
function asksWhatFollows({ wording, question, language = english }: Sentence): boolean {
  return question && language.afterwards.test(wording);
}

/** "Do you see why?" asks for nothing but agreement, so the point was made before it. */
function isHollow(sentence: Sentence): boolean {
  const { wording, question, language } = sentence;
  const opens = language?.open.test(wording.replace(/\S+ $/, "")) ?? false;
  return (
    question &&
    !opens &&
    !/[§¶]/.test(wording) &&
    sentenceTerms(sentence).length < 2 + Number(language !== english)
  );
}

/** The stance of each sentence. Numbered steps, and whatever is to be carried out, are directions. */
export function withStances(said: readonly Sentence[]): [Sentence, Stance][] {
  const instructs =
    said.slice(-1).some((last) => asksToCarryOut(last) || asksWhatFollows(last)) ||
    said.filter(({ wording }) => grammar.NUMBERED_STEP.test(wording)).length > 1;
  const hollow = !instructs && said.slice(-1).some(isHollow);
  return said.map((sentence, at) => {
    const stance = stanceOf(sentence);
    if (hollow && stance === "tell" && at < said.length - 1) return [sentence, "urge"];
    if (!instructs || at === said.length - 1) return [sentence, stance];
    return [sentence, stance === "ask" || stance === "suppose" ? "request" : "edit"];
  });
}

export function stanceOf(sentence: Sentence): Stance {
  const { language, question } = sentence;
  if (!language) return question ? "ask" : "urge";
  return language === english ? englishStance(sentence) : stanceByWords(sentence, language);
}

function englishStance(sentence: Sentence): Stance {
  const { wording: original, question } = sentence;
  const wording = original.replace(grammar.SEEKS_MEANS, " how ");
  const open = question && grammar.OPEN.test(wording);
  if (grammar.NAMES_DATA.test(wording)) return "suppose";
  if (grammar.ASSUMED_EDIT.test(wording)) return "edit";
  const experiments = (act: string): boolean =>
    grammar.TYPES_INPUT.test(act) || (act.includes(CODE) && codeIn(sentence).every(isPrintout));
  const supposed = following(wording, grammar.SUPPOSED).filter((act) => !experiments(act));
  const requests = following(wording, grammar.REQUESTED);
  const acts = [...requests, ...supposed];
  const orders = ordersIn(wording, question);
  if ([...acts, ...orders].some(isEdit) || grammar.GERUND_EDIT.test(wording)) return "edit";

  const inquires =
    acts.length > 0 && acts.every((act) => isInquiry(act) || grammar.CALLS.test(act));
  if (question && isLeading(wording, open, inquires)) return "lead";
  if (inquires && !isImaginedDeed(wording, supposed)) return "ask";
  const clause = grammar.SUPPOSITION.exec(original)?.[1];
  if (clause !== undefined && isAboutWork(clause)) return "lead";
  if (supposed.length > 0 && grammar.WHAT_IF.test(wording)) return "lead";
  if (clause !== undefined || following(wording, grammar.HABITUAL).some(isEdit)) return "suppose";

  const asked = [...requests, ...orders.filter((order) => grammar.VERB_AND_OBJECT.test(order))];
  const others = asked.filter((act) => !isInquiry(act) && !grammar.CALLS.test(act));
  if (others.some((act) => !grammar.ATTEMPT.test(act))) return "request";
  if (others.length > 0) return "urge";
  if (question && !open && grammar.TENTATIVE.test(wording)) return "request";
  if (open && grammar.ASKS_FOR_MEANS.test(original)) return "hint";
  if (open || grammar.INQUIRING.test(orders[0] ?? "")) return "ask";
  if (question && grammar.MODAL_FIRST.test(wording) && wording.includes(LINE)) return "request";
  if (english.obliging.test(wording) || (question && grammar.MODAL_FIRST.test(wording)))
    return "urge";
  return question ? "check" : "tell";
}

/** The rest of the sentence after each match. */
function following(wording: string, pattern: RegExp): string[] {
  const rests: string[] = [];
  // Unlike `matchAll`, this does not copy the long pattern on every call.
  wording.replace(pattern, (match, at: number) => {
    rests.push(wording.slice(at + match.length));
    return "";
  });
  return rests;
}

/** The clauses that may be orders: those before a question starts, and not led by a noun. */
function ordersIn(wording: string, question: boolean): string[] {
  if (question && grammar.AUXILIARY_FIRST.test(wording)) return [];
  const end = question
    ? (grammar.OPEN.exec(wording) ?? grammar.AUXILIARY_LATER.exec(wording))?.index
    : undefined;
  const before = end === undefined ? wording : `${wording.slice(0, end)} `;
  // The verbs after "it will" share its subject; those after "open a terminal" are an experiment.
  const clauses = before.replace(/ (?:it will|they will|terminal|interpreter) .*/, " ");
  return following(clauses, grammar.ORDERED).filter(
    (rest) => !grammar.NOT_AN_ORDER.test(rest) || grammar.VERB_LIKE_NOUN.test(rest),
  );
}

function isEdit(act: string): boolean {
  return (
    grammar.EDITING.test(act) &&
    !isInquiry(act) &&
    !grammar.ATTEMPT.test(act) &&
    !/^ give .* a (?:try|go) /.test(act)
  );
}

/** Adding a print statement or changing the input is an experiment, not a repair. */
function isInquiry(act: string): boolean {
  const object = `${act.split(" ").slice(0, 8).join(" ")} `.replace(grammar.PLACE, " ");
  return (
    (grammar.INQUIRING.test(act) && !grammar.PLACED_STEP.test(act)) ||
    grammar.PROBE.test(object) ||
    grammar.OFF_SCREEN.test(act) ||
    (act.startsWith(" use ") && grammar.TO_FIND_OUT.test(act)) ||
    grammar.ARITHMETIC.test(act)
  );
}

/** A program can also test, walk or remember, so "What if you ...?" is a trial only with an input. */
function isImaginedDeed(wording: string, supposed: readonly string[]): boolean {
  return (
    grammar.WHAT_IF.test(wording) &&
    supposed.some((act) => !grammar.CALLS.test(act) && !grammar.TRIAL.test(act))
  );
}

/** Whether a supposition changes the work, and does not just pick an input or a path through it. */
function isAboutWork(clause: string): boolean {
  if (grammar.PROBE.test(clause)) return false;
  if (grammar.SUPPOSED_CHANGE.test(clause) || english.contrast.test(clause)) return true;
  return (
    (clause.includes(LINE) || english.parts.test(clause)) && !grammar.ABOUT_RUNNING.test(clause)
  );
}

function isLeading(wording: string, open: boolean, inquires: boolean): boolean {
  const notices = /^ (?:do|can|did) you (?:see|notice|get) /.test(wording);
  if (!open && !notices && english.contrast.test(wording)) return true;
  if (grammar.PRAISED_CHOICE.test(wording)) return true;
  if (grammar.TAG_QUESTION.test(wording) || grammar.NEGATIVE_OPENER.test(wording)) return true;
  // "Have you tried printing it?" leads only to an experiment.
  if (!open && grammar.ASKS_IF_CURE.test(wording)) return true;
  if (inquires && !/^ did you | why not call /.test(wording)) return false;
  if (grammar.OFFER.test(wording) || grammar.OFFERS_AID.test(wording)) return true;
  if (open) return / [§,] or /.test(wording) && english.obliging.test(wording);
  return english.leading.test(wording) || grammar.FORCED_CHOICE.test(wording);
}

/** Word order differs too much among other languages to parse, so their cues count anywhere. */
function stanceByWords({ wording, question }: Sentence, language: Language): Stance {
  const open = question && language.open.test(wording);
  const leading = question && language.leading.test(wording);
  const inquiring = language.inquiring.test(wording);
  const edits = (clause: string): boolean => {
    // "When you use this, what happens?" describes the work.
    if (open && language.open.test(clause) && !leading) {
      const supposed = language.supposing.exec(clause);
      return supposed !== null && language.editing.test(clause.slice(supposed.index));
    }
    return language.editing.test(clause);
  };
  if (!inquiring && wording.split(",").some(edits)) return "edit";
  if (leading && !inquiring) return "lead";
  // "Why 0 and not 5?" contrasts two results, not two ways to write the work.
  if (!inquiring && language.contrast.test(wording) && !(open && /\d|§/.test(wording)))
    return "lead";
  if (open || inquiring) return "ask";
  if (language.obliging.test(wording)) return "urge";
  if (question) return "check";
  // No list holds every verb, and an order is what most often starts with an uncommon word.
  const [first = "", second] = wording.trim().split(" ");
  return /^\p{L}{3}/u.test(first) &&
    !language.common.test(first) &&
    second !== "," &&
    second !== ":"
    ? "request"
    : "tell";
}
