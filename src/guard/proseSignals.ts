import { byWeight, type Evidence, evidenceIn } from "./evidence";
import type { Finding, Reading } from "./findings";
import {
  ABOUT_BEHAVIOUR,
  OFFER,
  PROBE,
  REARRANGING,
  STEERS,
  TENTATIVE,
  TRIAL,
  WITH_CHANGE,
  OFF_SCREEN,
  REORDERING,
  COULD_BE_DONE,
} from "./lexicon/grammar";
import { english } from "./lexicon/languages";
import { type Sentence, sentenceTerms } from "./sentences";
import { isStatement, type Stance } from "./stance";
import { obligation, statement } from "./statements";
import { supposition } from "./suppositions";
import { isValue, isKeyword, isOperation } from "./terms";
import { isNumber, isOperator, isWord, joined, runs } from "./tokens";

type Rule = (evidence: Evidence, sentence: Sentence, reading: Reading) => Finding[];

/** The more directive a sentence is, the less of the fix it may carry. */
const RULES: Readonly<Record<Stance, Rule>> = {
  edit: (evidence, sentence) =>
    proposal(evidence, sentence, isStatement(sentence) ? "statement" : "edit"),
  lead: (evidence, sentence) => proposal(evidence, sentence, "leading"),
  request,
  urge: obligation,
  suppose: supposition,
  tell: statement,
  hint,
  check: (evidence, sentence) => question(evidence, sentence, evidence.anchored ? 3 : 4, "leading"),
  ask: (evidence, sentence) =>
    question(evidence, sentence, evidence.anchored ? 6 : 7, "spelledOut"),
};

export function proseFindings(sentence: Sentence, stance: Stance, reading: Reading): Finding[] {
  if (spellsOut(sentence, reading)) return ["spelledOut"];
  const evidence = evidenceIn(sentence, stance, reading);
  if (evidence.namesFix) return ["fixName"];
  const unchecked = !sentence.language && (evidence.shared.length > 0 || !sentence.question);
  const found = RULES[stance](evidence, sentence, reading);
  return unchecked ? [...found, "unknownLanguage"] : found;
}

/** In a question, words that the note merely happens to use add up to nothing. */
function question(
  evidence: Evidence,
  { wording }: Sentence,
  limit: number,
  finding: Finding,
): Finding[] {
  const { pivotal, fresh, anchored, onInput, terms } = evidence;
  if (pivotal.length === 0) return [];
  const calculates = onInput || terms.filter(isNumber).length > 1;
  const volunteers = !calculates && fresh.some(isMeans);
  const assumes = anchored && !onInput && WITH_CHANGE.test(wording) && !pivotal.every(isValue);
  return volunteers || assumes ? [finding] : byWeight(evidence, limit, finding);
}

/** Indentation is in plain sight, and a value may be an input. */
function isMeans(term: string): boolean {
  return (isOperation(term) || isKeyword(term)) && !isValue(term) && term !== "indent";
}

/** Asking for the means is fair while the question names only the end. */
function hint(evidence: Evidence, sentence: Sentence, reading: Reading): Finding[] {
  const { weight, pivotal, mechanical } = evidence;
  const tentative = COULD_BE_DONE.test(sentence.wording);
  const names =
    (weight > 0 && (mechanical || REORDERING.test(sentence.wording))) ||
    (tentative && pivotal.some((term) => !isValue(term) || isOperator(term)));
  return names && !OFF_SCREEN.test(sentence.wording)
    ? ["leading"]
    : RULES.ask(evidence, sentence, reading);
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
  const loose = finding !== "leading" && !anchored && onTopic === 0;
  if (detail > (loose ? 2 : 1) || (detail > 0 && (pointed || anchored))) return [finding];
  return anchored || onTopic > 0 ? ["nearFix"] : [];
}

/** The verb is not listed, so it counts as an edit when it brings something new to the work. */
function request(evidence: Evidence, { wording, question, language }: Sentence): Finding[] {
  const { weight, pivotal, detail, novel, mechanical, anchored, onTopic, onInput } = evidence;
  const tentative = TENTATIVE.test(wording);
  const inquires =
    (STEERS.test(wording) && !tentative) || ABOUT_BEHAVIOUR.test(wording) || PROBE.test(wording);
  if (weight > 1 && (!inquires || pivotal.length > 0)) return ["edit"];
  if (detail <= 2) return [];
  const isOrder = language === english && !TRIAL.test(wording);
  const offers =
    novel > 0 && (question || anchored || isOrder) && !(inquires || tentative || onInput);
  const ties = [anchored, mechanical, onTopic > 0, onTopic > 1, weight > 0].filter(Boolean).length;
  if (offers || ties > (inquires ? 2 : 1)) return ["edit"];
  return ties > 0 ? ["nearFix"] : [];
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
