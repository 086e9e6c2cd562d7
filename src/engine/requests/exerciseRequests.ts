import { listCopies, makePracticeCopy, practiceFolder } from "../../library/exercises/practiceCopy";
import { conceptById } from "../../learning/concepts";
import type { exerciseRequests } from "../../protocol/exercises";
import type { Handlers } from "../../protocol/methods";
import { fileProblem } from "../../system/fileProblem";
import { availableExercises } from "../availableExercises";

export function exerciseHandlers(): Handlers<keyof typeof exerciseRequests> {
  return {
    "socratic/exercises": async ({ root }) => {
      const copies = await listCopies(practiceFolder(root));
      const exercises = (await availableExercises(root)).map(
        ({ info: { id, title, difficulty, languages, concepts, ownConcepts } }) => ({
          id,
          title,
          difficulty,
          languages,
          topics: concepts.map((concept) => conceptById(concept, ownConcepts)?.title ?? concept),
          started: copies.filter((copy) => copy.id === id).map(({ language }) => language),
        }),
      );
      return { exercises, recentLanguages: [...new Set(copies.map(({ language }) => language))] };
    },

    "socratic/openExercise": async ({ root, id, language }) => {
      const exercise = (await availableExercises(root)).find(({ info }) => info.id === id);
      const version = exercise?.versions.find((it) => it.language === language);
      if (!version) {
        return {
          problem: `There is no exercise “${id}” in ${language}. Run “Practise an exercise” to choose one.`,
        };
      }
      const folder = practiceFolder(root);
      return makePracticeCopy(id, version, folder).then(
        (path) => ({ path }),
        (error) => ({ problem: fileProblem(`copy the exercise to ${folder}`, error) }),
      );
    },
  };
}
