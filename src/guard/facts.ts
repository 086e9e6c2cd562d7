import type { CodeKinds } from "./code";
import { type Content, contentOf } from "./content";
import type { Dialogue } from "./dialogue";
import type { GuardInputs } from "./findings";
import * as cues from "./lexicon/cues";
import { type Manner, mannerOf } from "./manner";
import { codeIn, lineMark, type Sentence, sentenceTerms } from "./sentences";
import { codeTerms, terms } from "./terms";
import type { VisibleCode } from "./visibleCode";

/** All that is known of one sentence of a message. */
export interface Facts extends Manner, Content {
  statement: boolean;
  english: boolean;
  /** Whether its wording has a cue. Only English has any. */
  says(cue: RegExp): boolean;
  /** How many words such as "then" and "each" join it up. */
  steps: number;
  atLine: boolean;
  namesVariable: boolean;
  /** It says "your" or "here", or names a line. */
  aimed: boolean;
  /** It is aimed, or names one of their variables or a part such as "the loop". */
  pointed: boolean;
  /** What the learner's last turn invites. */
  invited: Dialogue["invited"];
  /** They asked a question. */
  asked: boolean;
  /** It states something in general, after a general question. */
  answers: boolean;
  /** It shows the name or the form that they asked for. */
  namesTool: boolean;
  /** The fix turns on that tool. */
  toolOfFix: boolean;
  /** It takes up a word of the learner's last turn. */
  echoes: boolean;
  /** At least half of its terms are the learner's own. */
  repeats: boolean;
  /** The question that closes the message takes a change for granted, or asks only for agreement. */
  takenAsSaid: boolean;
  /** There is no fix to compare it with. */
  fixUnknown: boolean;
}

export function factsOf(said: readonly Sentence[], kinds: CodeKinds, inputs: GuardInputs): Facts[] {
  const { visible, dialogue, parsedFix } = inputs;
  const asked = dialogue.invited === "tool" || dialogue.invited === "answer";
  const firstCode = said.flatMap(({ parts }) => parts).find((part) => part.code);
  const isTool = dialogue.invited === "tool" && firstCode && kinds.get(firstCode) !== "quotation";
  const tool = isTool ? firstCode.tokens : [];
  const closesOnAgreement = said.slice(-1).some(asksNothingNew);

  return said.map((sentence, at) => {
    const { wording, english, question } = sentence;
    const says = (cue: RegExp): boolean => english && cue.test(wording);
    const atLine = hasLine(sentence);
    const aimed = atLine || says(cues.yourWork) || ownsProgram(sentence, visible);
    const namesVariable = hasVariable(sentence, visible);
    const answers = asked && !question && !aimed;
    const namesTool = answers && codeIn(sentence).includes(tool) && !says(cues.aside);
    const found = mannerOf(sentence, (words) => isGiven(words, visible));
    // "Use `split`" only names the tool, unless it goes on to say where.
    const isNaming = namesTool && found.deeds === 1 && !says(cues.arranging) && !namesVariable;
    const manner = isNaming ? { ...found, deeds: 0, directs: false, proposes: false } : found;
    const content = contentOf(sentence, manner.directs, aimed ? [] : tool, kinds, inputs);
    const all = [...new Set(sentenceTerms(sentence))];
    const theirs = all.filter((term) => dialogue.mentioned.has(term));
    return {
      ...manner,
      ...content,
      statement: !question,
      english,
      says,
      steps: english ? (wording.match(cues.stepWords)?.length ?? 0) : 0,
      atLine,
      namesVariable,
      aimed,
      pointed: aimed || namesVariable || says(cues.partOfWork),
      asked,
      invited: dialogue.invited,
      answers,
      namesTool,
      toolOfFix: namesTool && codeTerms(tool).some((term) => parsedFix.keyTerms.has(term)),
      echoes: all.some((term) => dialogue.latest.has(term)),
      repeats: all.length > 1 && theirs.length * 2 >= all.length,
      takenAsSaid: closesOnAgreement && at < said.length - 1,
      fixUnknown: parsedFix.terms.size === 0 && parsedFix.lines.length === 0,
    };
  });
}

/** As in "What do you get then?" and "Do you see why?". */
function asksNothingNew(sentence: Sentence): boolean {
  if (!sentence.question) return false;
  const isHollow = sentenceTerms(sentence).length < 2 && !mannerOf(sentence).open;
  const asksForMeans = sentence.wording.startsWith(" how ") && sentence.wording.includes(" you ");
  return isHollow || (cues.afterChange.test(sentence.wording) && !asksForMeans);
}

/** Whether the words name something of the task's that the program does not set itself. */
function isGiven(words: string, visible: VisibleCode): boolean {
  const list = words.trim().split(" ");
  return (
    terms(list, cues.commonWord).some((term) => visible.taskTerms.has(term)) &&
    !list.some((word) => visible.wrote([word, "="]))
  );
}

function hasLine({ wording, english }: Sentence): boolean {
  if (wording.includes(lineMark)) return true;
  return english
    ? cues.lineInWords.test(wording)
    : wording.split(" ").some((word) => cues.lineWord.test(word));
}

/** "Your loop" is their program; "your phone number" is an analogy. */
function ownsProgram({ wording }: Sentence, visible: VisibleCode): boolean {
  const owned = cues.afterYour.exec(wording)?.[1];
  if (owned === undefined) return false;
  return (
    cues.programWord.test(`${owned} `) ||
    terms(owned.trim().split(" "), cues.commonWord).some((term) => visible.terms.has(term))
  );
}

function hasVariable(sentence: Sentence, { variables }: VisibleCode): boolean {
  const names = [
    ...codeIn(sentence).flatMap((tokens) => (tokens.length === 1 ? tokens : [])),
    ...sentence.written.filter((word) => !cues.commonWord.test(word.toLowerCase())),
  ];
  return names.some((name) => variables.has(name));
}
