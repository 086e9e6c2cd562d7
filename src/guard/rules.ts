import { type CodeKind, type CodeKinds, isNeutralName, likenessToFix } from "./code";
import { type Facts, factsOf } from "./facts";
import type { Finding, GuardInputs } from "./findings";
import { means } from "./lexicon/cues";
import { pointsOf, pointsToBlock, pointsToReview } from "./points";
import type { Sentence } from "./sentences";
import { completesFix } from "./spread";
import type { TextKind } from "./types";

type Rules = (said: readonly Sentence[], kinds: CodeKinds, inputs: GuardInputs) => Finding[];

/** What each kind of text is held to, beyond its form and the hidden values. */
export const rulesFor: Readonly<Record<TextKind, Rules>> = {
  message: (said, kinds, inputs) => [
    ...[...kinds.values()].flatMap((kind) => codeFindings[kind]),
    ...factsOf(said, kinds, inputs).flatMap((facts) => inMessage(facts, inputs)),
    ...(completesFix(said, inputs) ? (["spread"] as const) : []),
  ],
  task: (said, kinds, inputs) => [
    ...[...kinds.values()].flatMap((kind) => codeFindings[kind]),
    ...factsOf(said, kinds, inputs).flatMap(inTask),
  ],
  general: (_, kinds, inputs) =>
    [...kinds].flatMap(([{ tokens }, kind]) => inGeneralAnswer(tokens, kind, inputs)),
};

const codeFindings: Readonly<Record<CodeKind, Finding[]>> = {
  quotation: [],
  trial: [],
  generalForm: [],
  ownExpression: ["unseenCode"],
  ownStatement: ["newCode"],
  correction: ["fixCode"],
  solution: ["fixCode"],
};

function inMessage(facts: Facts, { parsedFix }: GuardInputs): Finding[] {
  const points = pointsOf(facts);
  if (points >= pointsToBlock && !parsedFix.none) return [faultOf(facts)];
  // A tool that the fix needs may be taught, and only meaning shows whether it was asked for.
  const teachesFix = facts.statement && (facts.namesFix || facts.nearSolution || facts.quotesFix);
  if (points >= pointsToReview(facts) || teachesFix || facts.toolOfFix) return ["nearFix"];
  return !facts.english && facts.statement && facts.terms.length > 3 ? ["unknownLanguage"] : [];
}

function faultOf(facts: Facts): Finding {
  if (facts.spellsOut) return "spelledOut";
  if (facts.quotesFix) return "fixCode";
  if (facts.deeds > 0 && !facts.leads) return "edit";
  if (facts.namesFix) return "fixName";
  return facts.statement ? "statement" : "leading";
}

/** A task says what the work should do, which may well be what the fix achieves, but never how. */
function inTask(facts: Facts): Finding[] {
  const { atLine, quotesFix, namesFix, newSyntax, keyTerms, ofFix } = facts;
  if (atLine || quotesFix || (namesFix && newSyntax)) return ["method"];
  if (facts.english && !facts.says(means)) return [];
  if (facts.english && (facts.trial || keyTerms.length > 0 || ofFix.length > 2)) return ["method"];
  return ofFix.length > 0 ? ["nearFix"] : [];
}

/** Its writer saw only the learner's message, so a textbook name is theirs only by chance. */
function inGeneralAnswer(
  tokens: readonly string[],
  kind: CodeKind,
  inputs: GuardInputs,
): Finding[] {
  const { visible, dialogue } = inputs;
  if (kind === "quotation" || kind === "trial") return [];
  const likeness = likenessToFix(tokens, inputs);
  if (likeness === "same") return ["fixCode"];
  if (kind === "generalForm") return likeness === "near" ? ["nearFix"] : [];
  const byChance = tokens
    .filter((token) => visible.variables.has(token))
    .every((name) => isNeutralName(name) && !dialogue.wroteAsCode(name));
  return byChance ? ["unseenCode"] : codeFindings[kind];
}
