import type { Evidence } from "./evidence";
import type { Finding, Reading } from "./findings";
import {
  COUNTERFACTUAL,
  DATA,
  DESCRIBES,
  STATE_VERB,
  SUPPOSITION,
  NOT_AN_INPUT,
  IF_YOU,
  IF_YOU_DID,
  THERE_WERE,
} from "./lexicon/grammar";
import { english } from "./lexicon/languages";
import type { Screen } from "./screen";
import { CODE, codeIn, type Sentence } from "./sentences";
import { isValue, terms } from "./terms";
import { isNumber } from "./tokens";

/** "What if the list is empty?" supposes an input; "What if sum were a double?" supposes the fix. */
export function supposition(
  evidence: Evidence,
  sentence: Sentence,
  { screen }: Reading,
): Finding[] {
  const { shared, pivotal, onInput } = evidence;
  const subject = imaginedSubject(sentence, screen);
  if (triesNumber(evidence, sentence)) return [];
  if (imaginesAddition(evidence, sentence) || imaginesDeed(evidence, sentence)) return ["leading"];
  if (subject === "work" && !(onInput && / if .*§/.test(sentence.wording))) return ["leading"];
  if (subject === "data" && pivotal.length === 0) return [];
  if (supposesFix(evidence, sentence, screen) || variableActs(sentence, screen)) return ["leading"];
  return pivotal.length > 0 && shared.length > 2 ? ["nearFix"] : [];
}

/** "If the team scored 3" offers an input, so long as the number is none of the fix's. */
function triesNumber({ pivotal }: Evidence, { wording }: Sentence): boolean {
  const clause = SUPPOSITION.exec(wording)?.[1] ?? "";
  return / \d/.test(clause) && pivotal.length === 0 && !NOT_AN_INPUT.test(`${clause} `);
}

/** "What if there were a colon on line 3?" adds to the work. */
function imaginesAddition({ anchored }: Evidence, { wording }: Sentence): boolean {
  return anchored && THERE_WERE.test(wording) && !DATA.test(wording.replace(" there ", " "));
}

/** "If you reopened the file" has a verb that no list holds, so its topic decides. */
function imaginesDeed(evidence: Evidence, { wording }: Sentence): boolean {
  const { weight, mechanical, onTopic, onInput } = evidence;
  if (onInput) return false;
  return weight > 1 ? mechanical && IF_YOU.test(wording) : onTopic > 0 && IF_YOU_DID.test(wording);
}

/** What is imagined to be otherwise is the work, unless it is plainly the data. */
function imaginedSubject(sentence: Sentence, screen: Screen): "work" | "data" | undefined {
  const clause = SUPPOSITION.exec(sentence.wording)?.[1] ?? "";
  const [, subject, verb = "", rest = ""] = COUNTERFACTUAL.exec(`${clause.trimEnd()} `) ?? [];
  if (subject === undefined || /^ (?:you|we)\b/.test(subject)) return undefined;
  const names = subject
    .trim()
    .split(" ")
    .flatMap((word) => (word === CODE ? (codeIn(sentence)[0] ?? []) : word));
  if (!DESCRIBES.test(verb + rest) || names.some((name) => screen.assigns(name))) return "work";
  const given = terms(names, english).some(
    (term) => screen.variableTerms.has(term) || screen.taskTerms.has(term),
  );
  return given || DATA.test(`${subject} `) ? "data" : "work";
}

/** Whether it supposes something on which the fix turns, or another arrangement of the work. */
function supposesFix(evidence: Evidence, { wording }: Sentence, screen: Screen): boolean {
  const { shared, pivotal, fresh, anchored, mechanical, onInput } = evidence;
  const imagined = !/ (?:when|after|if) (?:you|we) /.test(wording);
  const turns = pivotal.some(
    (term) =>
      !isValue(term) &&
      !screen.variableTerms.has(term) &&
      (fresh.includes(term) || (imagined && anchored)),
  );
  if (turns) return true;
  // "Suppose the list starts with 4" arranges the data, not the work.
  if (onInput || / starts? with /.test(wording)) return false;
  const borrowed = shared.some((term) => !screen.variableTerms.has(term) && !isNumber(term));
  return borrowed
    ? (mechanical || wording.endsWith(" first ")) && (imagined || anchored)
    : mechanical && imagined && anchored;
}

/** A variable that is made to do something, and not just to hold a value, is a change. */
function variableActs({ wording, parts }: Sentence, screen: Screen): boolean {
  const [, subject = "", verb = ""] = /^(?: and| so)? what if (\S+) (\S+) /.exec(wording) ?? [];
  const variable = parts[1]?.code ? (parts[1].tokens[0] ?? "") : subject;
  return (
    verb !== "" &&
    screen.variables.has(variable) &&
    !english.common.test(subject) &&
    !STATE_VERB.test(verb)
  );
}
