import type { Finding, Reading } from "./findings";
import { english } from "./lexicon/languages";
import { LINE, partTerms, type Sentence, sentenceTerms } from "./sentences";
import type { Stance } from "./stance";
import { codeTerms, isOperation } from "./terms";
import { isNumber, isOperator, isWord, joined, runs } from "./tokens";

const REARRANGING =
  / (?:mov|swap|switch|delet|remov|drop|reorder|revers|flip|cut|merg|indent|unindent|dedent)\w* /;

const POSITIONS: ReadonlySet<string> = new Set(codeTerms(["before", "after", "inside", "outside"]));

/** The weight at which a sentence is blocked. Edits and leads may carry none. */
const LIMITS = {
  urge: { anchored: 2, general: 3 },
  tell: { anchored: 3, general: 5 },
  check: { anchored: 4, general: 5 },
  ask: { anchored: 7, general: 7 },
} as const;

const REASONS: Readonly<Record<Stance, Finding>> = {
  edit: "edit",
  lead: "leading",
  urge: "leading",
  tell: "statement",
  check: "leading",
  ask: "spelledOut",
};

/** How much of the fix one sentence carries. */
export interface Evidence {
  /** Its terms, leaving out quotations and whatever the learner has claimed. */
  terms: string[];
  /** Those that belong to the fix. */
  shared: string[];
  /** Those of the fix that are also nowhere on the screen. */
  secret: string[];
  weight: number;
  /** Whether it is about the learner's work and not about things in general. */
  anchored: boolean;
}

export function evidenceIn(sentence: Sentence, { screen, remedy, dialogue }: Reading): Evidence {
  const language = sentence.language ?? english;
  const quotations = sentence.parts.filter(
    (part) => part.code && part.tokens.length > 2 && screen.shows(part.tokens),
  );
  const terms = sentence.parts
    .filter((part) => !quotations.includes(part))
    .flatMap((part) => partTerms(part, language))
    .filter((term) => !dialogue.claimed.has(term));
  const shared = [...new Set(terms)].filter((term) => remedy.terms.has(term));
  const anchored =
    quotations.length > 0 ||
    sentence.wording.includes(LINE) ||
    language.parts.test(sentence.wording) ||
    sentence.parts.some(
      (part) => part.code && part.tokens.some((token) => screen.names.has(token)),
    ) ||
    sentence.written.some(
      (word) => screen.names.has(word) && !language.common.test(word.toLowerCase()),
    );
  const secret = shared.filter((term) => !screen.terms.has(term) && !dialogue.mentioned.has(term));
  const pivotal = shared.filter(
    (term) =>
      isOperation(term) || (remedy.added.has(term) && (isNumber(term) || secret.includes(term))),
  );
  return {
    terms,
    shared,
    secret,
    weight: shared.length + secret.length + pivotal.length,
    anchored,
  };
}

/** The more directive a sentence is, the less of the fix it may carry. */
export function proseFindings(sentence: Sentence, stance: Stance, reading: Reading): Finding[] {
  const { remedy } = reading;
  const { terms, weight, anchored } = evidenceIn(sentence, reading);
  if (spellsOut(sentence, reading)) return ["spelledOut"];

  const concrete = terms.some((term) => isOperation(term) || isNumber(term) || POSITIONS.has(term));
  const onTopic = terms.some((term) => remedy.topic.has(term));
  const contrasts = (sentence.language ?? english).contrast.test(sentence.wording);
  if (stance === "edit" || stance === "lead") {
    const specific = concrete || contrasts || REARRANGING.test(sentence.wording);
    if (weight > 0 || (specific && (anchored || onTopic || stance === "edit")))
      return [REASONS[stance]];
    return anchored || onTopic ? ["nearFix"] : [];
  }
  const limit = LIMITS[stance][anchored ? "anchored" : "general"];
  if (weight >= limit) return [REASONS[stance]];
  return weight >= Math.max(2, limit - 2) ? ["nearFix"] : [];
}

/** Whether words such as "high plus one" follow a new stretch of the fix's code. */
function spellsOut(sentence: Sentence, { screen, remedy, dialogue }: Reading): boolean {
  const said = joined(sentenceTerms(sentence));
  return remedy.code
    .flatMap((tokens) => runs(codeTerms(tokens), 3))
    .filter((run) => said.includes(joined(run)))
    .filter((run) => run.some(isOperator) && run.some(isWord))
    .filter((run) => run.some((term) => remedy.added.has(term) && !dialogue.claimed.has(term)))
    .some((run) => !screen.lines.some((line) => joined(codeTerms(line)).includes(joined(run))));
}
