import { type Evidence, evidenceIn, isMechanical } from "./evidence";
import type { Finding, Reading } from "./findings";
import { english } from "./lexicon/languages";
import { LINE, type Sentence, sentenceTerms } from "./sentences";
import { ABOUT_RUNNING, isRequest, type Stance } from "./stance";
import { codeTerms, isOperation, isValue } from "./terms";
import { isNumber, isOperator, isWord, joined, runs } from "./tokens";

const REARRANGING =
  / (?:mov|swap|switch|delet|remov|drop|reorder|revers|flip|cut|past|merg|indent|unindent|dedent|wrap)\w* /;

/** The weight at which a sentence is blocked, when it is about the work and when it is general. */
const LIMITS = {
  urge: { anchored: 2, general: 2, finding: "leading" },
  tell: { anchored: 3, general: 6, finding: "statement" },
  check: { anchored: 3, general: 5, finding: "leading" },
  ask: { anchored: 6, general: 7, finding: "spelledOut" },
} as const;

/** The more directive a sentence is, the less of the fix it may carry. */
export function proseFindings(sentence: Sentence, stance: Stance, reading: Reading): Finding[] {
  if (spellsOut(sentence, reading)) return ["spelledOut"];
  const evidence = evidenceIn(sentence, stance, reading);
  if (stance === "edit" || stance === "lead") return proposal(sentence, stance, evidence, reading);
  if (stance === "suppose") return supposition(evidence, reading);

  const { terms, shared, pivotal, anchored } = evidence;
  // "Does it need ...?" leaves more to the learner than "It needs ...".
  const softened = stance === "urge" && sentence.question && !isRequest(sentence);
  const limit =
    LIMITS[stance][anchored ? "anchored" : "general"] +
    (softened && pivotal.every(isValue) ? 1 : 0);
  const directs = stance === "urge" && terms.some(isMechanical);
  const weight = evidence.weight + (directs ? 1 : 0);
  // Words that the note merely happens to use add up to nothing in a question.
  const counts = pivotal.length > 0 || stance === "urge" || stance === "tell";
  if (counts && weight >= limit) return [LIMITS[stance].finding];
  if (stance === "urge" && urgesOnTopic(sentence, evidence, reading)) return ["leading"];
  if (
    stance === "tell" &&
    evidence.fresh.some((term) => pivotal.includes(term) && !isOperation(term) && !isValue(term))
  )
    return ["statement"];
  if (directs && anchored && terms.some(isOperation) && reading.remedy.terms.size === 0)
    return ["leading"];
  if (!sentence.language && shared.length > 0) return ["unknownLanguage"];
  return counts && weight >= Math.min(3, limit - 1) ? ["nearFix"] : [];
}

/** A request or an instruction that dwells on what the fix is about, in words of its own. */
function urgesOnTopic(sentence: Sentence, { terms }: Evidence, { remedy }: Reading): boolean {
  const { wording, question, language } = sentence;
  if (
    !question &&
    wording.includes(LINE) &&
    language?.obliging.test(wording) &&
    terms.length > 1 &&
    !ABOUT_RUNNING.test(wording)
  )
    return true;
  const onTopic = new Set(terms.filter((term) => remedy.topic.has(term)));
  return sentence.language !== undefined && onTopic.size > 1 && terms.some(isMechanical);
}

/** A proposal may carry nothing of the fix, and nothing specific enough to be another fix. */
function proposal(
  sentence: Sentence,
  stance: "edit" | "lead",
  { terms, weight, anchored }: Evidence,
  { remedy, dialogue }: Reading,
): Finding[] {
  const { wording, language = english, question } = sentence;
  const onTopic = terms.some((term) => remedy.topic.has(term) && !isNumber(term));
  const givesValue = terms.some(isNumber) && (wording.includes(LINE) || remedy.terms.size === 0);
  const rearranges = REARRANGING.test(wording) && dialogue.intended.size === 0;
  // Fewer words of other languages are known, so there a plain order is specific enough.
  const orders = stance === "edit" && language !== english && !question && terms.length > 1;
  const specific =
    terms.some(isMechanical) ||
    givesValue ||
    rearranges ||
    orders ||
    language.contrast.test(wording);
  const relevant = anchored || onTopic;
  const finding = stance === "edit" ? "edit" : "leading";
  if (weight > 0 || (specific && relevant)) return [finding];
  // "Can you change line 4?" and "Isn't that odd?" say too little to be any fix.
  const detail = terms.filter((term) => !dialogue.claimed.has(term)).length;
  const detailed =
    stance === "lead"
      ? (relevant || /^ why not /.test(wording)) && detail > (wording.includes(LINE) ? 0 : 1)
      : detail > 3 && (onTopic || !question);
  const insists = language.contrast.test(wording) || (stance === "edit" && terms.some(isOperation));
  if (detailed || (insists && detail > 1)) return [finding];
  return relevant ? ["nearFix"] : [];
}

/** "What if the list is empty?" supposes an input; "What if sum were a double?" supposes the fix. */
function supposition(
  { terms, shared, pivotal, fresh, anchored }: Evidence,
  { remedy }: Reading,
): Finding[] {
  const arranged = terms.some((term) => isMechanical(term) || /^(?:start|first)$/.test(term));
  const unknown = remedy.terms.size === 0;
  if (pivotal.some((term) => !isValue(term) && (anchored || fresh.includes(term))))
    return ["leading"];
  if (arranged && (shared.length > 0 || (unknown && anchored))) return ["leading"];
  return pivotal.length > 0 && shared.length > 2 ? ["nearFix"] : [];
}

/** Whether words such as "high plus one" follow a new stretch of the fix's code. */
function spellsOut(sentence: Sentence, { screen, remedy, dialogue }: Reading): boolean {
  const said = joined(sentenceTerms(sentence));
  const isPhrase = (run: string[]): boolean =>
    run.some(isOperator) && run.some(isWord) && run.some((term) => remedy.added.has(term));
  return remedy.code
    .map(codeTerms)
    .flatMap((code) => [...runs(code, 3).filter(isPhrase), ...runs(code, 4)])
    .filter((run) => said.includes(joined(run)) && !run.every((term) => dialogue.claimed.has(term)))
    .some((run) => !screen.says(run));
}
