import type { Reading } from "./findings";
import { english } from "./lexicon/languages";
import { LINE, type Part, partTerms, type Sentence } from "./sentences";
import type { Stance } from "./stance";
import { isOperation, isPosition } from "./terms";
import { isNumber } from "./tokens";

/** "Return" is how anyone speaks of a result. Only in these forms does it mean the statement. */
const RETURN_STATEMENT =
  / (?:a|the|no|missing|word|keyword|with) return (?!value|type)| return (?:statement|keyword|it|that) | be returned | the caller /;

/** What one sentence carries of the fix. */
export interface Evidence {
  /** Its terms, leaving out quotations and whatever the learner has worked out. */
  terms: string[];
  /** Those that belong to the fix. */
  shared: string[];
  /** Those on which the fix turns: its operators, its keywords and the names that it brings. */
  pivotal: string[];
  /** Those that the learner has neither seen nor used. */
  fresh: string[];
  /** One for each shared term, one more if it is pivotal, one more if it is new to the learner. */
  weight: number;
  /** Whether it is about the learner's work and not about things in general. */
  anchored: boolean;
}

export function evidenceIn(sentence: Sentence, stance: Stance, reading: Reading): Evidence {
  const { screen, remedy, dialogue } = reading;
  const asking = stance === "ask" || stance === "check";
  const proposing = stance === "edit" || stance === "lead";
  // Having used a word in a claim lets the tutor agree, but not turn it into an instruction.
  const credited = proposing ? dialogue.intended : dialogue.claimed;
  const terms = sentence.parts
    .filter((part) => !isQuotation(part, reading) && !givesValue(part, proposing))
    .flatMap((part) => partTerms(part, sentence.language))
    .filter((term) => !credited.has(term));
  // A number in a plain question is an input to try.
  const shared = [...new Set(terms)].filter(
    (term) => remedy.terms.has(term) && !(asking && isNumber(term)),
  );
  const pivotal = shared.filter(
    (term) => remedy.pivotal.has(term) && (term !== "return" || namesReturn(sentence)),
  );
  const fresh = (asking ? pivotal : shared).filter(
    (term) =>
      !isNumber(term) &&
      !screen.terms.has(term) &&
      !dialogue.mentioned.has(term) &&
      !remedy.implied.has(term),
  );
  // Outside a proposal, naming the learner's variables is only talking about their work.
  const named = proposing
    ? []
    : shared.filter((term) => screen.variableTerms.has(term) && !pivotal.includes(term));
  const weight = shared.length - Math.min(named.length, 2) + pivotal.length + fresh.length;
  return { terms, shared, pivotal, fresh, weight, anchored: isAnchored(sentence, reading) };
}

/** Whether a term says how or where to change something. */
export function isMechanical(term: string): boolean {
  return isOperation(term) || isPosition(term);
}

function namesReturn({ wording, parts }: Sentence): boolean {
  return (
    RETURN_STATEMENT.test(wording) ||
    parts.some(({ code, tokens }) => code && tokens[0] === "return")
  );
}

/** Outside a proposal, `n = 3` names an input. */
function givesValue({ code, tokens }: Part, proposing: boolean): boolean {
  return (
    code && !proposing && tokens.length === 3 && tokens[1] === "=" && isNumber(tokens[2] ?? "")
  );
}

function isQuotation({ code, tokens }: Part, { screen }: Reading): boolean {
  return code && tokens.length > 2 && screen.shows(tokens);
}

function isAnchored(sentence: Sentence, reading: Reading): boolean {
  const { variables } = reading.screen;
  const language = sentence.language ?? english;
  return (
    sentence.wording.includes(LINE) ||
    language.parts.test(sentence.wording) ||
    sentence.parts.some(
      (part) =>
        isQuotation(part, reading) ||
        (part.code && part.tokens.some((name) => variables.has(name))),
    ) ||
    sentence.written.some(
      (word) => variables.has(word) && !language.common.test(word.toLowerCase()),
    )
  );
}
