import type { Roster } from "./roster";
import type { Learner } from "./sessionsByLearner";
import { attemptsOfClass } from "./statistics/attempts";
import type { Exercise } from "./statistics/exerciseList";
import type { SessionResult } from "./statistics/sessionResult";
import type { WrongUpload } from "./wrongUploads";

/** Something that a teacher should know before trusting the figures or the marks. */
export interface ToCheck {
  kind: "missing" | "wrong-file" | "not-enrolled" | "flagged" | "missing-exercise" | "reworded";
  what: string;
  who: string[];
}

export function thingsToCheck(
  learners: readonly Learner<SessionResult>[],
  wrongUploads: readonly WrongUpload[],
  roster: Roster | undefined,
  cameApart: (sessionIds: string[]) => boolean,
): ToCheck[] {
  const attempts = attemptsOfClass(learners);
  const flagged: string[] = [];
  const namesakes = new Set<string>();
  const triedBy = new Map<string, { exercise: Exercise; tried: Set<Learner<SessionResult>> }>();
  for (const [learner, own] of attempts) {
    for (const { exercise, flags, sessions } of own) {
      if (cameApart(sessions.map(({ digest }) => digest.id))) namesakes.add(learner.name);
      if (flags.length > 0)
        flagged.push(`${learner.name}, in “${exercise.title}”: ${flags.join("; ")}`);
      const entry = triedBy.get(exercise.key) ?? { exercise, tried: new Set() };
      triedBy.set(exercise.key, entry);
      entry.tried.add(learner);
    }
  }
  const enrolled = learners.filter((learner) => learner.enrolled);
  const heardFrom = new Set([...learners, ...wrongUploads].map((it) => it.enrolled));
  const exercises = [...triedBy.values()];
  // A task that one learner chose for themselves is not missing from everyone else.
  const assigned = exercises.filter(
    ({ exercise, tried }) =>
      (exercise.isSet && !exercise.isPractice) || tried.size * 2 >= learners.length,
  );
  const all: ToCheck[] = [
    {
      kind: "missing",
      what: "Nothing came in from",
      who: roster?.students.flatMap((it) => (heardFrom.has(it) ? [] : it.label)) ?? [],
    },
    {
      kind: "wrong-file",
      what: "Uploaded something other than a hand-in",
      who: wrongUploads.flatMap(({ name, path }) => (name ? `${name} (${path})` : [])),
    },
    {
      kind: "not-enrolled",
      what: "Not found on the roster, or could be two of its students",
      who: learners.flatMap((it) => (roster && !it.enrolled ? it.name : [])),
    },
    { kind: "flagged", what: "Flagged", who: flagged },
    {
      kind: "flagged",
      what: "Counted as one learner, though the separate hand-ins may be from two students",
      who: [...namesakes],
    },
    ...assigned.map(({ exercise, tried }) => ({
      kind: "missing-exercise" as const,
      what: `No work on “${exercise.title}” from`,
      who: enrolled.flatMap((it) => (tried.has(it) ? [] : it.name)),
    })),
    {
      kind: "reworded",
      what: "Worded in more than one way, and counted as one exercise",
      who: exercises.flatMap(({ exercise }) => (exercise.isReworded ? exercise.title : [])),
    },
  ];
  return all.filter(({ who }) => who.length > 0);
}
