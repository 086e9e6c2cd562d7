import { counted, errorNames } from "../reportLabels";
import {
  stillHeld,
  type ClassStatistics,
  type ExerciseFigures,
  type SharedMisconception,
  type Source,
} from "./classStatistics";
import type { FailingProgram } from "./failure";
import { describeMistake, phrase, teachingStep, type Phrase } from "./mistakeWording";
import type { Mistake } from "./mistakes";

export interface Suggestion {
  title: Phrase;
  /** The figures that it rests on. */
  because: string;
  step: Phrase;
  /** How many learners it concerns. */
  reach: number;
  /** The id of the part of the page that shows those figures. */
  evidence: string;
  examples: Source[];
}

export type ProgramOf = (source: Source) => FailingProgram | undefined;

const mostSuggestions = 4;
const mostBeliefs = 2;

/** By fixed rules, with no model. Each exercise's commonest mistake comes before any one's second. */
export function suggestionsFor(statistics: ClassStatistics, programOf: ProgramOf): Suggestion[] {
  // One learner's trouble is no lesson, unless the class is that small.
  const fewest = statistics.students.length > 3 ? 2 : 1;
  const leading = (all: Suggestion[], most: number): Suggestion[] =>
    all
      .filter(({ reach }) => reach >= fewest)
      .toSorted((a, b) => b.reach - a.reach)
      .slice(0, most);
  const mistakes = (rank: number): Suggestion[] =>
    statistics.exercises.flatMap((exercise, index) => {
      const mistake = exercise.mistakes[rank];
      const evidence = `mistakes-${index + 1}-${rank + 1}`;
      return mistake ? { ...fromMistake(exercise, mistake, programOf), evidence } : [];
    });
  const beliefs = leading(fromMisconceptions(statistics), mostBeliefs);
  const first = leading(mistakes(0), mostSuggestions - beliefs.length);
  return [
    ...first,
    ...beliefs,
    ...leading([...mistakes(1), ...mistakes(2)], mostSuggestions),
    ...leading(fromStalls(statistics), mostSuggestions),
    ...(first.length > 0 ? [] : leading(fromErrors(statistics), 1)),
  ].slice(0, mostSuggestions);
}

function fromMistake(
  { title, learners }: ExerciseFigures,
  mistake: Mistake<Source>,
  programOf: ProgramOf,
): Omit<Suggestion, "evidence"> {
  const { members } = mistake;
  const mended = members.filter(({ isMended }) => isMended).length;
  return {
    title: describeMistake(mistake),
    because: `${members.length} of ${counted(learners, "learner")} in “${title.replace(/\.$/, "")}”${mended > 0 ? `, of whom ${mended} went on to mend it` : ""}.`,
    step: teachingStep(mistake, programOf(members[0].who)),
    reach: members.length,
    examples: [],
  };
}

/** Only a learner's own words stand in quotation marks. */
export function headingOf({ title, holders }: SharedMisconception): string {
  const quoted = holders.filter(({ quote }) => quote);
  const quote = (quoted.find(({ open }) => open) ?? quoted[0])?.quote;
  return quote ? `${title}: “${quote}”` : title;
}

function fromMisconceptions({ misconceptions, students }: ClassStatistics): Suggestion[] {
  return misconceptions.map((shared, index) => ({
    title: [headingOf(shared)],
    because: `${stillHeld(shared)} of ${counted(students.length, "learner")} showed ${shared.belief ? "this idea" : "a mistaken idea of this concept"} in their own words, and nothing that they have said since corrects it.`,
    step: [`Read it out, and ask for a case that would test it. ${shared.correction ?? ""}`],
    reach: stillHeld(shared),
    evidence: `misconceptions-${index + 1}`,
    examples: shared.holders.filter(({ open }) => open),
  }));
}

/** For an exercise on which no run or check says what went wrong. */
function fromStalls({ exercises }: ClassStatistics): Suggestion[] {
  return exercises.flatMap(({ title, learners, stalled, looped, mistakes, asked }, index) => {
    if (mistakes.length > 0) return [];
    const troubled = [...new Map([...stalled, ...looped].map((it) => [it.student, it])).values()];
    const question = asked[0]?.[0]?.text;
    return {
      title: [`Go back over “${title}”`],
      because: `Of ${counted(learners, "learner")} who tried it, ${stalled.length} stopped without finishing and ${looped.length} went round a stuck loop.`,
      step: [
        question
          ? `Start from what one of them asked: “${question}”`
          : "Nothing here shows what failed. Ask them to show you, and to hand in with code and checks.",
      ],
      reach: troubled.length,
      evidence: `exercises-${index + 1}`,
      examples: troubled,
    };
  });
}

function fromErrors({ errors, students }: ClassStatistics): Suggestion[] {
  return errors.flatMap(({ kind, met }, index) => {
    if (kind === "other" || kind === "assertion") return [];
    const message = met.find((it) => it.message !== "")?.message;
    return {
      title: [`Read an error together: ${errorNames[kind].toLowerCase()}`],
      because: `${met.length} of ${counted(students.length, "learner")} met one.`,
      step: phrase`Show ${message ?? ["one of their messages"]}, and ask what it says and where it points.`,
      reach: met.length,
      evidence: `errors-${index + 1}`,
      examples: met,
    };
  });
}
