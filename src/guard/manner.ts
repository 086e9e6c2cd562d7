import * as cues from "./lexicon/cues";
import { lineMark, type Sentence } from "./sentences";

/** What a sentence does, whatever it is about. */
export interface Manner {
  /** It asks something that yes or no cannot answer. */
  open: boolean;
  /** How many things it tells or asks the learner to do, other than to find something out. */
  deeds: number;
  /** It tells or asks the learner to look, trace, run or explain. */
  inquires: boolean;
  /** It is a question that carries its own answer: "Shouldn't ...?", "Why not ...?". */
  leads: boolean;
  /** It supposes something other than an input. */
  supposes: boolean;
  /** It supposes what is not so: "What if each case returned?". */
  imagines: boolean;
  /** It orders, leads or imagines: the learner is handed an idea. */
  directs: boolean;
  /** It directs, or says what has to be. */
  proposes: boolean;
}

/** `isData` tells whether some words name what the program is given. */
export function mannerOf(sentence: Sentence, isData?: (words: string) => boolean): Manner {
  const { question, english } = sentence;
  // The English cues would misread another language.
  const wording = english ? sentence.wording : "";
  // In another language, a question is taken as open unless it is known to propose something.
  const open =
    question &&
    (english ? cues.opensQuestion.test(wording) : !cues.otherProposal.test(sentence.wording));
  const acts = actsIn(wording, question);
  const deeds = acts.filter((act) => !cues.inquiringVerb.test(act)).length;
  const leads = question && cues.leading.test(wording);
  const supposed = supposedChange(wording, isData);
  const imagines = supposed !== undefined && cues.pastTense.test(supposed);
  const directs = english
    ? deeds > 0 || leads || imagines
    : cues.otherProposal.test(sentence.wording);
  return {
    open,
    deeds,
    inquires: acts.length > deeds,
    leads,
    supposes: supposed !== undefined,
    imagines,
    directs,
    proposes: directs || (!open && cues.demand.test(wording)),
  };
}

/** The clause that is supposed, unless it describes an input, as "if the list were empty" does. */
function supposedChange(wording: string, isData?: (words: string) => boolean): string | undefined {
  const supposed = cues.supposition.exec(wording)?.[1];
  if (supposed === undefined) return undefined;
  const clause = `${supposed} `;
  const subject = cues.description.exec(clause)?.[1];
  if (subject === undefined || clause.includes(lineMark) || cues.partOfWork.test(clause)) {
    return clause;
  }
  return cues.dataWord.test(`${subject} `) || isData?.(subject) ? undefined : clause;
}

/** The rest of the sentence from each verb that tells or asks the learner to do something. */
function actsIn(sentence: string, question: boolean): string[] {
  const wording = sentence.replace(cues.asksForMeans, " how ");
  const lead = question ? leadOfQuestion(wording) : wording;
  const acts = [
    ...following(wording, cues.beforeCertainVerb),
    ...following(wording, cues.beforeRequest).filter(startsWithVerb),
    ...following(lead, cues.beforeOrder).filter(isOrder),
  ];
  if (acts.length === 0) return [];
  // After "and", a verb has the subject of the verb before it.
  return [...new Set([...acts, ...following(lead, cues.beforeNextOrder).filter(startsWithVerb)])];
}

/** The part of a question that may give an order, as in "Look at line 4, what is `k`?". */
function leadOfQuestion(wording: string): string {
  if (/^ (?:do|does|did|is|are|was|were|has|have) /.test(wording)) return "";
  const start = wording.search(cues.opensQuestion);
  return start < 0 ? wording : `${wording.slice(0, start)} `;
}

function following(wording: string, pattern: RegExp): string[] {
  return [...wording.matchAll(pattern)].map(({ index, 0: cue }) =>
    wording.slice(index + cue.length),
  );
}

function isOrder(rest: string): boolean {
  return startsWithVerb(rest) && !cues.describingWord.test(rest);
}

/** A word that takes an object is a verb, whether or not it is listed. */
function startsWithVerb(rest: string): boolean {
  if (cues.editingVerb.test(rest) || cues.inquiringVerb.test(rest)) return true;
  const word = cues.verbAndObject.exec(rest)?.[1];
  return (
    word !== undefined && (/^(?:keep|have|get|let|fix)$/.test(word) || !cues.commonWord.test(word))
  );
}
