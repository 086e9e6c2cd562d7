import { concepts, type Misconception } from "../../learning/concepts";
import type { PracticeLanguage, Template } from "../../learning/practice/template";
import type { AnswerKey } from "../../learning/practice/variant";
import { loadExercises } from "../exercises/loadExercises";
import { loadHandbook } from "../handbook/loadHandbook";
import { fromExercise } from "./fromExercise";
import { fromPage } from "./fromPage";
import {
  exerciseTemplates,
  finerMisconceptions,
  pageTemplates,
  readPracticeFile,
  storedKeys,
} from "./templateFiles";

const loaded = new Map<PracticeLanguage, Promise<Template[]>>();

/** The shipped templates of a language. Throws what is wrong with one, and where. */
export function loadTemplates(language: PracticeLanguage): Promise<Template[]> {
  const loading = loaded.get(language) ?? readTemplates(language);
  loaded.set(language, loading);
  return loading;
}

export function storedKeysFile(language: PracticeLanguage): string {
  return `answers/${language}.json`;
}

/** By template, the answer keys of its first seeds. */
export function loadStoredKeys(language: PracticeLanguage): Promise<Record<string, AnswerKey[]>> {
  return readPracticeFile(storedKeysFile(language), storedKeys);
}

async function readTemplates(language: PracticeLanguage): Promise<Template[]> {
  const [{ handbook }, exercises, ofPages, ofExercises, finer] = await Promise.all([
    loadHandbook(language),
    loadExercises(),
    readPracticeFile(`${language}.yaml`, pageTemplates),
    readPracticeFile("exercises.yaml", exerciseTemplates),
    readPracticeFile("misconceptions.yaml", finerMisconceptions),
  ]);
  const known = [
    ...concepts.flatMap(({ misconceptions }) => misconceptions),
    ...Object.entries(finer).map(([id, words]) => ({ id, ...words })),
  ];
  const misconception = (id: string | undefined): Misconception => {
    const found = known.find((it) => it.id === id);
    if (!found)
      throw new Error(`There is no misconception "${id}". Add it to misconceptions.yaml.`);
    return found;
  };
  const sources = { language, handbook, misconception };
  const fromExercises = Object.entries(ofExercises).map(([id, entry]) => {
    const exercise = exercises.find(({ info }) => info.id === id);
    if (!exercise) throw new Error(`There is no exercise "${id}" to make questions from.`);
    return fromExercise(exercise, entry, sources);
  });
  return [
    ...Object.entries(ofPages).map(([key, entry]) => fromPage(key, entry, sources)),
    ...(await Promise.all(fromExercises)).flat(),
  ];
}
