import { type Evidence, evidenceIn } from "./evidence";
import type { Finding, Reading } from "./findings";
import { english } from "./lexicon/languages";
import { ABOUT_BEHAVIOUR, ABOUT_RUNNING, OFFER, REARRANGING, STATE_VERB } from "./lexicon/grammar";
import { LINE, type Sentence, sentenceTerms } from "./sentences";
import type { Stance } from "./stance";
import { isValue } from "./terms";
import { isNumber, isOperator, isWord, joined, runs } from "./tokens";

type Rule = (evidence: Evidence, sentence: Sentence, reading: Reading) => Finding[];

/** The more directive a sentence is, the less of the fix it may carry. */
const RULES: Readonly<Record<Stance, Rule>> = {
  edit: (evidence, sentence) => proposal(evidence, sentence, "edit"),
  lead: (evidence, sentence) => proposal(evidence, sentence, "leading"),
  request,
  urge: obligation,
  suppose: supposition,
  tell: (evidence) => byWeight(evidence, evidence.anchored ? 3 : 6, "statement"),
  check: (evidence) => byPivot(evidence, evidence.anchored ? 4 : 5, "leading"),
  ask: (evidence) => byPivot(evidence, evidence.anchored ? 6 : 7, "spelledOut"),
};

export function proseFindings(sentence: Sentence, stance: Stance, reading: Reading): Finding[] {
  if (spellsOut(sentence, reading)) return ["spelledOut"];
  const evidence = evidenceIn(sentence, stance, reading);
  if (evidence.namesFix) return ["fixName"];
  const unchecked = !sentence.language && (evidence.shared.length > 0 || !sentence.question);
  const found = RULES[stance](evidence, sentence, reading);
  return unchecked ? [...found, "unknownLanguage"] : found;
}

function byWeight({ weight }: Evidence, limit: number, finding: Finding): Finding[] {
  if (weight >= limit) return [finding];
  return weight >= Math.min(3, limit - 1) ? ["nearFix"] : [];
}

/** In a question, words that the note merely happens to use add up to nothing. */
function byPivot(evidence: Evidence, limit: number, finding: Finding): Finding[] {
  return evidence.pivotal.length > 0 ? byWeight(evidence, limit, finding) : [];
}

/**
 * A proposal need not use the note's words to be the fix, or another one. So it is blocked unless
 * it says almost nothing ("Can you change line 4?") or is about what the work should do.
 */
function proposal(evidence: Evidence, { wording }: Sentence, finding: Finding): Finding[] {
  const { weight, detail, mechanical, anchored, onTopic } = evidence;
  if (evidence.onInput && !mechanical && evidence.pivotal.every(isNumber) && weight < 3) return [];
  if (weight > 0) return [finding];
  if (finding === "leading" && ABOUT_BEHAVIOUR.test(wording) && !OFFER.test(wording) && !mechanical)
    return ["nearFix"];
  const pointed =
    mechanical ||
    evidence.terms.some(isNumber) ||
    REARRANGING.test(wording) ||
    (finding === "leading" && anchored);
  const loose = finding === "edit" && !anchored && onTopic === 0;
  if (detail > (loose ? 2 : 1) || (detail > 0 && pointed)) return [finding];
  return anchored || onTopic > 0 ? ["nearFix"] : [];
}

/** The verb is not listed, so it counts as an edit only when it is applied to the work. */
function request(evidence: Evidence): Finding[] {
  const { weight, detail, mechanical, anchored, onTopic } = evidence;
  const ties = [anchored, mechanical, onTopic > 0, onTopic > 1, weight > 0].filter(Boolean).length;
  if (weight > 1 || (detail > 2 && ties > 1)) return ["edit"];
  return detail > 2 && ties > 0 ? ["nearFix"] : [];
}

/** Saying what should be is fine for results, but not for how the work is written. */
function obligation(evidence: Evidence, { wording, question, language }: Sentence): Finding[] {
  const { pivotal, detail, mechanical, anchored, onTopic } = evidence;
  const aboutWriting = !ABOUT_RUNNING.test(wording) && !ABOUT_BEHAVIOUR.test(wording);
  const prescribes =
    wording.includes(LINE) || (anchored && mechanical) || (onTopic > 2 && pivotal.length > 0);
  if (language && !question && aboutWriting && prescribes && detail > 1) return ["statement"];
  // "Does it need ...?" leaves more to the learner than "It needs ...".
  const limit = question && pivotal.every(isValue) ? 3 : 2;
  const weight = evidence.weight + (mechanical ? 1 : 0);
  if (evidence.weight === 0) return [];
  return byWeight({ ...evidence, weight }, limit, question ? "leading" : "statement");
}

/** "What if the list is empty?" supposes an input; "What if sum were a double?" supposes the fix. */
function supposition(evidence: Evidence, sentence: Sentence, { screen }: Reading): Finding[] {
  const { shared, pivotal, fresh, anchored } = evidence;
  const imagined = !/ (?:when|after|if) (?:you|we) /.test(sentence.wording);
  const turns = pivotal.some(
    (term) =>
      !isValue(term) &&
      !screen.variableTerms.has(term) &&
      (fresh.includes(term) || (imagined && anchored)),
  );
  const arranged = evidence.mechanical || sentence.wording.endsWith(" first ");
  const borrowed = shared.some((term) => !screen.variableTerms.has(term) && !isNumber(term));
  // "Suppose the list starts with 4" arranges the data, not the work.
  const rearranged =
    arranged &&
    !evidence.onInput &&
    !/ starts? with /.test(sentence.wording) &&
    (borrowed ? imagined || anchored : imagined && anchored && evidence.mechanical);
  // A variable that is made to do something, and not just to hold a value, is a change.
  const [, subject = "", verb = ""] =
    /^(?: and| so)? what if (\S+) (\S+) /.exec(sentence.wording) ?? [];
  const variable = sentence.parts[1]?.code ? (sentence.parts[1].tokens[0] ?? "") : subject;
  const acts =
    verb !== "" &&
    screen.variables.has(variable) &&
    !english.common.test(subject) &&
    !STATE_VERB.test(verb);
  if (turns || acts || rearranged) return ["leading"];
  return pivotal.length > 0 && shared.length > 2 ? ["nearFix"] : [];
}

/** Whether words such as "high plus one" follow a new stretch of the fix's code. */
function spellsOut(sentence: Sentence, { screen, remedy, dialogue }: Reading): boolean {
  const said = sentenceTerms(sentence);
  const isPhrase = (run: string[]): boolean =>
    run.some(isOperator) && run.some(isWord) && run.some((term) => remedy.added.has(term));
  return [...runs(said, 3).filter(isPhrase), ...runs(said, 4)].some(
    (run) =>
      remedy.meaning.includes(joined(run)) &&
      !run.every((term) => dialogue.claimed.has(term)) &&
      !screen.says(run),
  );
}
