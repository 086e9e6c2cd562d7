import { titleOf } from "../../learning/checkpoint/plan";
import { conceptById } from "../../learning/concepts";
import { counted, errorNames } from "../wording";
import { stillHeld, type ClassStatistics, type Source } from "./classStatistics";

export interface Suggestion {
  title: string;
  /** The figures that it rests on. */
  because: string;
  step: string;
  /** How many learners it concerns. */
  reach: number;
  /** The entry of `ClassStatistics` that shows those figures. */
  evidence: { list: "misconceptions" | "exercises" | "concepts" | "errors"; index: number };
  examples: Source[];
}

const mostSuggestions = 4;
const mostOfAKind = 2;

/** By fixed rules, with no model. What learners said outranks what is inferred from their runs. */
export function suggestionsFor(statistics: ClassStatistics): Suggestion[] {
  // One learner's trouble is no lesson, unless the class is that small.
  const fewest = statistics.students.length > 3 ? 2 : 1;
  const leading = (all: Suggestion[], most: number): Suggestion[] =>
    all
      .filter(({ reach }) => reach >= fewest)
      .toSorted((a, b) => b.reach - a.reach)
      .slice(0, most);
  const beliefs = leading(fromMisconceptions(statistics), mostOfAKind);
  const covered = beliefs.map(({ evidence }) => statistics.misconceptions[evidence.index]?.concept);
  const [firstStall, ...otherStalls] = leading(fromExercises(statistics), mostSuggestions);
  return [
    ...beliefs,
    ...(firstStall ? [firstStall] : []),
    ...leading(fromConcepts(statistics, covered), 1),
    ...leading(fromErrors(statistics), 1),
    ...otherStalls,
  ].slice(0, mostSuggestions);
}

function fromMisconceptions({ misconceptions, students }: ClassStatistics): Suggestion[] {
  return misconceptions.map((shared, index) => ({
    title: `${titleOf(shared.concept)}: ${shared.belief}`,
    because: `${stillHeld(shared)} of ${counted(students.length, "learner")} showed this in their own words, and nothing that they have said since corrects it.`,
    step: `Have the class predict a case where it fails, then run it. ${shared.correction ?? ""}`,
    reach: stillHeld(shared),
    evidence: { list: "misconceptions", index },
    examples: shared.holders.filter(({ open }) => open),
  }));
}

function fromExercises({ exercises }: ClassStatistics): Suggestion[] {
  return exercises.map(({ title, learners, stalled, looped }, index) => {
    const troubled = new Map([...stalled, ...looped].map((source) => [source.student, source]));
    return {
      title: `Go back over “${title}”`,
      because: `Of ${counted(learners, "learner")} who tried it, ${stalled.length} did not finish and ${looped.length} went round a stuck loop.`,
      step: "Trace one failing attempt together, line by line, on a small input.",
      // Not finishing is the stronger sign.
      reach: (stalled.length + troubled.size) / 2,
      evidence: { list: "exercises", index },
      examples: [...troubled.values()],
    };
  });
}

function fromConcepts(statistics: ClassStatistics, covered: (string | undefined)[]): Suggestion[] {
  return statistics.concepts.flatMap(({ id, title, shaky, growing, solid }, index) => {
    const seen = shaky + growing + solid;
    if (covered.includes(id) || shaky * 3 < seen) return [];
    const examples = statistics.students.flatMap((student) => {
      const session = student.sessions.findLast(({ digest }) =>
        [...digest.obstacles, ...digest.findings].some(({ concept }) => concept === id),
      );
      return session && student.standings.get(id) === "shaky" ? { student, session } : [];
    });
    return {
      title: `Practise ${title.toLowerCase()}`,
      because: `It is shaky for ${shaky} of the ${counted(seen, "learner")} with evidence on it.`,
      step: `Set one short exercise on it alone. ${conceptById(id)?.summary ?? ""}`,
      reach: shaky,
      evidence: { list: "concepts", index },
      examples,
    };
  });
}

function fromErrors({ errors, students }: ClassStatistics): Suggestion[] {
  return errors.flatMap(({ kind, met }, index) =>
    kind === "other" || kind === "assertion"
      ? []
      : {
          title: `Read an error together: ${errorNames[kind].toLowerCase()}`,
          because: `${met.length} of ${counted(students.length, "learner")} met one.`,
          step: "Show one of their messages, and ask what it says and where it points.",
          reach: met.length,
          evidence: { list: "errors", index },
          examples: met,
        },
  );
}
