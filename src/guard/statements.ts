import { byWeight, type Evidence } from "./evidence";
import type { Finding } from "./findings";
import * as grammar from "./lexicon/grammar";
import { LINE, type Sentence, CODE } from "./sentences";
import { isValue } from "./terms";

/** A report, a confirmation or a general fact may come nearer to the fix than a diagnosis may. */
export function statement(evidence: Evidence, sentence: Sentence): Finding[] {
  const { fresh, novel, detail, anchored, onTopic } = evidence;
  const { wording } = sentence;
  const advises =
    grammar.FAULTS.test(wording) || (anchored && grammar.EDIT_AS_SUBJECT.test(wording));
  const agrees = grammar.CONFIRMS.test(wording) && evidence.weight === 0 && !evidence.mechanical;
  if (advises && !agrees && prescribes(evidence, sentence)) return ["statement"];
  const volunteers =
    fresh.length > 0 &&
    novel > 1 &&
    !grammar.GENERAL.test(wording) &&
    !grammar.CONFIRMS.test(wording);
  const reports = grammar.REPORTS.test(wording);
  if ((volunteers || lectures(evidence, sentence)) && !reports) return ["statement"];
  const limit = anchored && !reports ? 3 : 6;
  const found = byWeight(evidence, limit, "statement");
  const mayDiagnose = novel > 1 && detail > 3 && (anchored || onTopic > 0);
  return mayDiagnose ? [...found, "nearFix"] : found;
}

/** Saying what should be is fine for results, but not for how the work is written. */
export function obligation(evidence: Evidence, sentence: Sentence): Finding[] {
  const { question } = sentence;
  if (!question && prescribes(evidence, sentence)) return ["statement"];
  if (question && offersChange(evidence, sentence)) return ["leading"];
  if (evidence.weight === 0) return [];
  // "Does it need ...?" leaves more to the learner than "It needs ...".
  const limit = question && evidence.pivotal.every(isValue) ? 3 : 2;
  const weight = evidence.weight + (evidence.mechanical ? 1 : 0);
  return byWeight({ ...evidence, weight }, limit, question ? "leading" : "statement");
}

/** "Should the range end one later?" and "Could a set replace the loop?" bring an idea along. */
function offersChange(evidence: Evidence, { wording }: Sentence): boolean {
  const { anchored, mechanical, onTopic, novel } = evidence;
  if (!anchored || novel < 2 || grammar.ABOUT_BEHAVIOUR.test(wording)) return false;
  return (mechanical && onTopic > 0) || grammar.COULD_DO.test(wording);
}

/** A general fact that carries a term on which the fix turns, and that nobody asked about. */
function lectures({ anchored, unprompted }: Evidence, { wording }: Sentence): boolean {
  return (
    unprompted.length > 0 &&
    !anchored &&
    !wording.includes(CODE) &&
    !grammar.CONFIRMS.test(wording) &&
    !grammar.TRIAL.test(wording)
  );
}

/** Whether a statement that demands or blames says something new about how this work is written. */
function prescribes(evidence: Evidence, { wording, language }: Sentence): boolean {
  const { weight, pivotal, detail, novel, mechanical, anchored, onTopic, onInput } = evidence;
  if (grammar.ABOUT_RUNNING.test(wording) || grammar.ABOUT_BEHAVIOUR.test(wording)) return false;
  if (weight === 0 && grammar.WANTS_RESULT.test(wording)) return false;
  const related = anchored || onTopic > 0;
  if (!language) return related && detail > 2;
  const pointed =
    wording.includes(LINE) || (anchored && mechanical) || (onTopic > 2 && pivotal.length > 0);
  if (pointed && detail + novel > 1) return true;
  const general = grammar.GENERAL.test(wording) && !grammar.FAULTS.test(wording);
  if (general || onInput || grammar.REPORTS.test(wording)) return false;
  return novel > 0 && detail > (related ? 1 : 2);
}
