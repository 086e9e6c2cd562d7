import { isProbe, withoutStrings } from "./codeShapes";
import type { Finding, Reading } from "./findings";
import { CALLED_ON, RETURN_STATEMENT, SPOKEN_OF } from "./lexicon/grammar";
import { english } from "./lexicon/languages";
import { LINE, type Part, partTerms, type Sentence } from "./sentences";
import type { Stance } from "./stance";
import { codeTerms, isKeyword, isOperation, isPosition, isValue } from "./terms";
import { isNumber } from "./tokens";

/** What one sentence carries of the fix. */
export interface Evidence {
  /** Its terms, leaving out quotations and whatever the learner has worked out. */
  terms: string[];
  /** Those that belong to the fix. */
  shared: string[];
  /** Those on which the fix turns: its operators, its keywords and the names that it brings. */
  pivotal: string[];
  /** The pivotal ones that the learner has not brought up. */
  unprompted: string[];
  /** Those that the learner has neither seen nor used. */
  fresh: string[];
  /** One for each shared term, one more if it is pivotal, one more if it is fresh. */
  weight: number;
  /** How many terms it has that the learner has not supplied. */
  detail: number;
  /** How many of its terms are neither on the screen nor in the learner's words. */
  novel: number;
  /** How many of its terms are anywhere in the note, including the diagnosis. */
  onTopic: number;
  /** Whether it names an operation or a position: how or where to change something. */
  mechanical: boolean;
  /** Whether it is about the learner's work and not about things in general. */
  anchored: boolean;
  /** Whether it offers a concrete input, such as a list or a call, and points at no line. */
  onInput: boolean;
  /** Whether it volunteers a keyword or a library name that the fix brings. */
  namesFix: boolean;
}

export function evidenceIn(sentence: Sentence, stance: Stance, reading: Reading): Evidence {
  const { screen, remedy, dialogue } = reading;
  const asking = stance === "ask" || stance === "check" || stance === "hint";
  const proposing = stance === "edit" || stance === "lead" || stance === "request";
  // Having used a word in a claim lets the tutor agree, but not turn it into an instruction.
  const credited = proposing ? dialogue.intended : dialogue.claimed;
  const terms = sentence.parts
    .filter((part) => !isQuotation(part, reading) && (proposing || !givesInput(part)))
    .flatMap((part) => partTerms(part, sentence.language))
    .filter((term) => !credited.has(term));
  const distinct = [...new Set(terms)];
  // A number in a plain question is an input to try.
  const shared = distinct.filter((term) => remedy.terms.has(term) && !(asking && isNumber(term)));
  const pivotal = shared.filter(
    (term) => remedy.pivotal.has(term) && (term !== "return" || namesReturn(sentence)),
  );
  const isKnown = (term: string): boolean =>
    isNumber(term) ||
    screen.terms.has(term) ||
    dialogue.mentioned.has(term) ||
    remedy.implied.has(term);
  const fresh = (asking ? pivotal : shared).filter((term) => !isKnown(term));
  // Outside a proposal, naming a couple of the learner's variables is only talking about their work.
  const variables = shared.filter(
    (term) => screen.variableTerms.has(term) && !pivotal.includes(term),
  );
  const excused = proposing ? 0 : Math.min(variables.length, 2);
  const quoted = sentence.parts.filter((part) => isQuotation(part, reading)).length;
  const names = fresh.filter(
    (term) => pivotal.includes(term) && !isOperation(term) && !isValue(term),
  );
  return {
    terms,
    shared,
    pivotal,
    unprompted: pivotal.filter((term) => !dialogue.mentioned.has(term)),
    fresh,
    weight: shared.length - excused + pivotal.length + fresh.length,
    detail: distinct.filter((term) => !dialogue.claimed.has(term)).length + quoted,
    novel: distinct.filter((term) => !screen.terms.has(term) && !dialogue.mentioned.has(term))
      .length,
    onTopic: distinct.filter((term) => remedy.topic.has(term) && !isNumber(term)).length,
    mechanical: terms.some((term) => (isOperation(term) && !isValue(term)) || isPosition(term)),
    anchored: quoted > 0 || isAnchored(sentence, reading),
    onInput:
      !sentence.wording.includes(LINE) && sentence.parts.some((part) => isInput(part, reading)),
    namesFix:
      names.some((term) => isSpokenOf(term, sentence, stance)) ||
      codeTerms([CALLED_ON.exec(sentence.wording)?.[1] ?? ""]).some(
        (term) => shared.includes(term) && !isKnown(term),
      ) ||
      sentence.written.some((word) => isNewIdentifier(word, reading)),
  };
}

/** The finding at or above a weight, and a doubt just below it. */
export function byWeight({ weight }: Evidence, limit: number, finding: Finding): Finding[] {
  if (weight >= limit) return [finding];
  return weight >= Math.min(3, limit - 1) ? ["nearFix"] : [];
}

/** Library names are often ordinary words, as in "Can you find it?", unless they stand as nouns. */
function isSpokenOf(term: string, { wording, language }: Sentence, stance: Stance): boolean {
  if (term === "return") return false;
  if (stance !== "ask" && stance !== "hint" && (language !== english || isKeyword(term)))
    return true;
  return [...wording.matchAll(SPOKEN_OF)].some((match) =>
    codeTerms([match[1] ?? match[2] ?? ""]).includes(term),
  );
}

/** A word such as `iter_mut` or `parseInt` is a name wherever it stands, and may be another fix. */
function isNewIdentifier(word: string, { screen, dialogue }: Reading): boolean {
  return (
    /^[a-z]+(?:[A-Z]|_[a-z])/.test(word) &&
    !screen.shows([word]) &&
    !codeTerms([word]).every((term) => dialogue.mentioned.has(term))
  );
}

function namesReturn({ wording, parts }: Sentence): boolean {
  return (
    RETURN_STATEMENT.test(wording) ||
    parts.some(({ code, tokens }) => code && tokens[0] === "return")
  );
}

function isInput({ code, tokens }: Part, { screen }: Reading): boolean {
  const data = /^[[{]$/.test(tokens[0] ?? "") || tokens[1] === "(";
  return code && data && !screen.wrote(tokens) && isProbe(withoutStrings(tokens), screen);
}

function givesInput({ code, tokens }: Part): boolean {
  return code && tokens.length === 3 && tokens[1] === "=" && isNumber(tokens[2] ?? "");
}

function isQuotation({ code, tokens }: Part, { screen }: Reading): boolean {
  return code && tokens.length > 2 && screen.shows(tokens);
}

function isAnchored(
  { wording, parts, written, language = english }: Sentence,
  { screen }: Reading,
): boolean {
  return (
    wording.includes(LINE) ||
    language.parts.test(wording) ||
    parts.some(({ code, tokens }) => code && tokens.some((name) => screen.variables.has(name))) ||
    written.some((word) => screen.variables.has(word) && !language.common.test(word.toLowerCase()))
  );
}
