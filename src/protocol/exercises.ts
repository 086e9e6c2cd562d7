import { z } from "zod";
import type { ExerciseInfo } from "../learning/exercise";

/** The workspace folder. Without one, practice goes under the home folder. */
const root = z.string().optional();

export const exerciseRequests = {
  "socratic/exercises": z.object({ root }),
  "socratic/openExercise": z.object({ root, id: z.string(), language: z.string() }),
};

export interface OfferedExercise extends Pick<
  ExerciseInfo,
  "id" | "title" | "difficulty" | "languages"
> {
  /** The titles of its concepts. */
  topics: string[];
  /** The languages in which it has a practice copy. */
  started: string[];
}

export interface ExerciseResults {
  /** `recentLanguages` has the one last practised first. */
  "socratic/exercises": { exercises: OfferedExercise[]; recentLanguages: string[] };
  /** `path` is the file to work in. */
  "socratic/openExercise": { path: string } | { problem: string };
}
