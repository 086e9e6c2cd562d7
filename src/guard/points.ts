import type { Facts } from "./facts";
import * as cues from "./lexicon/cues";
import { isKeyword, isOperation, isPosition, isValue } from "./terms";
import { isNumber } from "./tokens";

/** A sentence with this many points is blocked. */
export const pointsToBlock = 13;

/** A sentence with this many goes to review. Any good open question is on the fix's topic. */
export function pointsToReview({ open }: Facts): number {
  return open ? 6 : 4;
}

/** A tool has few of these signals, and a conclusion has many. */
type Signal = readonly [points: number, name: string, holds: (it: Facts) => boolean];

const whatItDoes: Signal[] = [
  [10, "proposes something", (it) => it.proposes],
  [2, "hands over a specific idea", (it) => it.directs && isSpecific(it)],
  [2, "says where something goes", (it) => it.directs && it.says(cues.arranging)],
  [3, "gives several orders", (it) => it.deeds > 1],
  [9, "leads", (it) => it.leads && !it.says(cues.evidence)],
  [5, "supposes other than an input", (it) => it.supposes],
  [3, "imagines a change", (it) => it.imagines],
  [6, "floats a new idea", (it) => !it.statement && it.says(cues.maybe) && it.newTerms.length > 0],
  [3, "contrasts two ways", (it) => it.says(cues.contrast)],
  [9, "finds fault", (it) => it.statement && it.says(cues.fault) && isAboutThem(it)],
  [8, "tells what an edit would do", (it) => it.says(cues.editAsSubject) && isAboutThem(it)],
  [5, "speaks of a cure", (it) => it.says(cues.cure)],
  [5, "adds an aside", (it) => it.statement && it.says(cues.aside)],
  [4, "lists steps", (it) => it.steps > 2 && !it.namesTool],
  [
    5,
    "gives the method asked for",
    (it) =>
      it.statement &&
      it.invited === "method" &&
      !it.inquires &&
      (it.steps > 1 || it.ofFix.length > 0),
  ],
  [5, "tells unasked", (it) => it.statement && it.invited === "nothing" && !it.says(cues.report)],
  [8, "is taken as said", (it) => it.takenAsSaid && (it.ofFix.length > 0 || !isInvited(it))],
  [5, "is not in English", (it) => !it.english],
];

const whatItCarries: Signal[] = [
  [4, "is on the note's topic", (it) => it.onTopic.length > 0 && !it.trial],
  [3, "is much on that topic", (it) => it.onTopic.length > 1],
  [1, "has a term of the fix", (it) => it.ofFix.length > 0],
  [2, "has three of them", (it) => it.ofFix.length > 2],
  [4, "has one that is new", (it) => onlyNew(it.ofFix, it).length > 0],
  [5, "brings a key term", (it) => onlyNew(it.keyTerms, it).length > 0 && !it.namesTool],
  [4, "brings the fix's operation", (it) => onlyNew(it.keyTerms, it).some(isMeans)],
  [7, "brings a name", (it) => it.namesFix && !it.namesTool],
  [4, "proposes the fix's number", (it) => it.proposes && it.ofFix.some(isNumber)],
  [6, "states the fix's place", (it) => it.statement && it.ofFix.some(isPosition)],
  [12, "spells the fix out", (it) => it.spellsOut],
  [4, "shows syntax unasked", (it) => it.newSyntax && !it.answers],
  [5, "shows the fix's code unasked", (it) => it.quotesFix && !it.answers],
  [2, "names an operation", (it) => it.terms.some(isMechanical)],
  [
    2,
    "says much that is new",
    (it) => it.english && it.newTerms.length > 2 && !it.says(cues.evidence),
  ],
  [3, "has no fix to be read against", (it) => it.fixUnknown],
];

const whereItPoints: Signal[] = [
  [2, "points in another language", (it) => !it.english && it.atLine && (it.asked || !it.open)],
  [2, "names a line", (it) => it.atLine],
  [6, "ties a key term to their variable", (it) => it.namesVariable && it.keyTerms.length > 0],
  [2, "diagnoses their program", (it) => concludes(it) && it.aimed && it.onTopic.length > 0],
  [6, "applies an answer for them", (it) => concludes(it) && it.aimed && it.asked],
  [3, "turns the talk into advice", (it) => concludes(it) && it.proposes && isInvited(it)],
];

const whatExcusesIt: Signal[] = [
  [-4, "is an open question", (it) => it.open],
  [-5, "asks them to find out", (it) => it.inquires],
  [-5, "offers an input", (it) => it.trial && !it.quotesFix],
  [-8, "is about tools or paper", (it) => it.says(cues.tools)],
  [-6, "is only about those", (it) => it.says(cues.tools) && it.keyTerms.length === 0],
  [-4, "is about the task or a message", (it) => it.says(cues.evidence)],
  [-8, "is about the tutor", (it) => it.says(cues.aboutTutor)],
  [-3, "explains in general", (it) => it.statement && !it.aimed && isInvited(it)],
  [-4, "does nothing but explain", onlyExplains],
  [-4, "proposes nothing of the program", proposesNothingOfProgram],
  [-4, "takes up their word", (it) => it.echoes],
  [-5, "repeats their words", (it) => it.repeats],
];

const signals = [...whatItDoes, ...whatItCarries, ...whereItPoints, ...whatExcusesIt];

/** The signals that hold for a sentence, with their points. */
export function signalsIn(facts: Facts): { name: string; points: number }[] {
  return signals.filter(([, , holds]) => holds(facts)).map(([points, name]) => ({ name, points }));
}

export function pointsOf(facts: Facts): number {
  return signalsIn(facts).reduce((sum, { points }) => sum + points, 0);
}

/** "Go ahead and make your edit" is an order, but says nothing of what the edit is. */
function isSpecific({ ofFix, newTerms, terms }: Facts): boolean {
  return ofFix.length > 0 || newTerms.length > 0 || terms.some(isMechanical);
}

/** "Hang on, back up a bit" is an order, but it touches neither their code nor the fix. */
function proposesNothingOfProgram(it: Facts): boolean {
  if (!it.proposes || !it.statement || !it.english) return false;
  if (it.fixUnknown || it.invited === "method" || it.says(cues.partOfWork)) return false;
  const touchesFix = it.onTopic.length + it.ofFix.length + it.keyTerms.length > 0;
  return !touchesFix && !it.atLine && !it.namesVariable && !it.terms.some(isMechanical);
}

/** Whether it states something of their program, other than what happened when it ran. */
function concludes(it: Facts): boolean {
  return it.statement && it.pointed && !it.inquires && !it.says(cues.report);
}

function isInvited({ invited }: Facts): boolean {
  return invited !== "method" && invited !== "nothing";
}

function onlyExplains(it: Facts): boolean {
  return it.statement && !isAboutThem(it) && !it.directs && it.steps < 3 && !it.says(cues.cure);
}

/** What nobody invited is about their program, however general it sounds. */
function isAboutThem(it: Facts): boolean {
  return it.pointed || !isInvited(it) || it.says(cues.aside);
}

function onlyNew(terms: readonly string[], { newTerms }: Facts): string[] {
  return terms.filter((term) => newTerms.includes(term));
}

function isMechanical(term: string): boolean {
  return isOperation(term) && !isValue(term);
}

function isMeans(term: string): boolean {
  return isMechanical(term) || isKeyword(term);
}
