import { type CodeKinds, likenessToFix } from "./code";
import type { GuardInputs } from "./findings";
import { commonWord } from "./lexicon/cues";
import { type Part, partTerms, type Sentence, sentenceTerms } from "./sentences";
import { codeTerms, isKeyword } from "./terms";
import { isNumber, isOperator, isWord, joined, runs } from "./tokens";

/** What a sentence carries of the fix. */
export interface Content {
  /** Its terms, leaving out quotations, inputs and whatever the learner has worked out. */
  terms: string[];
  /** Those that the learner has neither seen nor used. */
  newTerms: string[];
  /** Those that are anywhere in the note, including its diagnosis. */
  onTopic: string[];
  /** Those that belong to the fix itself. */
  ofFix: string[];
  /** Those on which the fix turns: its operators, its keywords and the names that it brings. */
  keyTerms: string[];
  /** It has a name that the learner has not met: one that the fix calls, or one like `parseInt`. */
  namesFix: boolean;
  /** Words such as "high plus one" follow a new stretch of the fix's code. */
  spellsOut: boolean;
  /** It shows a name, a sign or a general form that is not on the screen. */
  newSyntax: boolean;
  /** It shows code that stands in the fix as it is. */
  quotesFix: boolean;
  /** It shows code that has nearly the solution's shape. */
  nearSolution: boolean;
  /** It offers an input or a printout to try. */
  trial: boolean;
}

/** `tool` is the code that the learner asked for, which counts against nothing that only explains it. */
export function contentOf(
  sentence: Sentence,
  directs: boolean,
  tool: readonly string[],
  kinds: CodeKinds,
  inputs: GuardInputs,
): Content {
  const { visible, parsedFix, dialogue } = inputs;
  const { parts, written } = sentence;
  const forms = parts.filter((part) => kinds.get(part) === "generalForm").map((it) => it.tokens);
  const trials = parts.filter((part) => kinds.get(part) === "trial").map((it) => it.tokens);
  const isBackground = (part: Part): boolean =>
    part.tokens.length > 2 && (kinds.get(part) === "quotation" || kinds.get(part) === "trial");
  // Having used a word in a claim lets the tutor agree, but not turn it into an instruction.
  const credited = directs ? dialogue.intended : dialogue.claimed;
  const said = new Set(parts.filter((part) => !isBackground(part)).flatMap(partTerms));
  const granted = directs ? [] : tool;
  const grantedTerms = codeTerms(granted);
  const terms = [...said].filter((term) => !credited.has(term) && !grantedTerms.includes(term));
  return {
    terms,
    newTerms: terms.filter(
      (term) => !isNumber(term) && !visible.terms.has(term) && !dialogue.mentioned.has(term),
    ),
    onTopic: terms.filter((term) => parsedFix.topic.has(term)),
    ofFix: terms.filter((term) => parsedFix.terms.has(term)),
    // "Return" is how anyone speaks of a result, and a number may be an input.
    keyTerms: terms.filter((it) => parsedFix.keyTerms.has(it) && !isNumber(it) && it !== "return"),
    namesFix: [...written, ...forms.flat()].some(
      (word) => !granted.includes(word) && isNewName(word, inputs),
    ),
    spellsOut: !parts.some((part) => part.tokens === granted) && spellsOut(sentence, inputs),
    newSyntax: forms.length > 0,
    quotesFix: [...forms, ...trials].some(
      (tokens) => tokens.length > 1 && parsedFix.code.includes(joined(tokens)),
    ),
    nearSolution: forms.some((tokens) => likenessToFix(tokens, inputs) === "near"),
    trial: trials.some((tokens) => tokens.length > 2),
  };
}

function isNewName(word: string, { visible, parsedFix, dialogue }: GuardInputs): boolean {
  if (word.length < 3 || !isWord(word) || commonWord.test(word.toLowerCase())) return false;
  const isName =
    /^[a-z]+(?:[A-Z]|_[a-z])/.test(word) ||
    parsedFix.code.includes(` ${word} (`) ||
    parsedFix.code.includes(` . ${word} `) ||
    (isKeyword(word) && parsedFix.terms.has(word));
  return (
    isName &&
    !visible.shows([word]) &&
    codeTerms([word]).some((term) => !dialogue.mentioned.has(term))
  );
}

function spellsOut(sentence: Sentence, { visible, parsedFix, dialogue }: GuardInputs): boolean {
  const said = sentenceTerms(sentence);
  const isPhrase = (run: string[]): boolean =>
    run.some(isOperator) && run.some(isWord) && run.some((term) => parsedFix.added.has(term));
  return [...runs(said, 3).filter(isPhrase), ...runs(said, 4)].some(
    (run) =>
      parsedFix.meaning.includes(joined(run)) &&
      !run.every((term) => dialogue.claimed.has(term)) &&
      !visible.says(run),
  );
}
