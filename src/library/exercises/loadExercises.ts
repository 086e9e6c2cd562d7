import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { concepts, type Concept } from "../../learning/concepts";
import { lessonOf, type ExerciseInfo } from "../../learning/exercise";
import { fileProblem } from "../../system/fileProblem";
import { shippedFolder } from "../../system/shippedFolder";
import { metadataFile, readMetadata } from "./metadata";

export const referenceFolder = "reference";

/** An exercise in one language. */
export interface Version {
  language: string;
  /** Holds the starter, the checks and the reference's folder. */
  folder: string;
  /** The name of the starter, and of its reference. */
  file: string;
}

export interface Exercise {
  info: ExerciseInfo;
  versions: Version[];
  /** Runs the checks from the starter's folder. Absent when they are detected. */
  command?: string | undefined;
}

const shipped = once(() => readLibrary(shippedFolder("exercises"), []));

/** The shipped exercises, or those in `folder`, easiest first. Throws what is wrong, and where. */
export async function listExercises(folder?: string): Promise<ExerciseInfo[]> {
  return (await loadExercises(folder)).map(({ info }) => info);
}

/** `own` are the concepts of the folder's course. */
export function loadExercises(
  folder?: string,
  own: readonly Concept[] = [],
): Promise<readonly Exercise[]> {
  return folder === undefined ? shipped() : readLibrary(folder, own);
}

async function readLibrary(folder: string, own: readonly Concept[]): Promise<Exercise[]> {
  const ids = await namesIn(folder).catch((error: unknown) => {
    throw new Error(fileProblem(`open ${folder} as a folder`, error), { cause: error });
  });
  const exercises = await Promise.all(ids.map((id) => readExercise(join(folder, id), id, own)));
  return exercises
    .filter((exercise) => exercise !== undefined)
    .toSorted(({ info: a }, { info: b }) => a.difficulty - b.difficulty || depth(a) - depth(b));
}

/** How far into the graph its main concept lies. */
function depth({ concepts: [main] }: ExerciseInfo): number {
  return concepts.findIndex(({ id }) => id === main);
}

/** Undefined for a folder with neither metadata nor a reference, which is something else. */
async function readExercise(
  folder: string,
  id: string,
  own: readonly Concept[],
): Promise<Exercise | undefined> {
  const names = await namesIn(folder).catch((): string[] => []);
  const found = await Promise.all(names.map((name) => readVersion(join(folder, name), name)));
  const versions = found.filter((version) => version !== undefined);
  if (versions.length === 0 && !names.includes(metadataFile)) return undefined;

  const metadata = await readMetadata(join(folder, metadataFile), own);
  const lacking = names.find((name, index) => !found[index] && /^[a-z]+$/.test(name));
  if (lacking && (await stat(join(folder, lacking))).isDirectory()) {
    throw new Error(`${join(folder, lacking)} has no reference. Add one in ${referenceFolder}/.`);
  }
  if (versions.length === 0) {
    throw new Error(`${folder} has no starter. Add a folder for a language, such as python/.`);
  }
  const languages = versions.map(({ language }) => language);
  const info = { ...lessonOf(id, metadata, own), difficulty: metadata.difficulty, languages };
  return { info, versions, command: metadata.command };
}

async function readVersion(folder: string, language: string): Promise<Version | undefined> {
  const references = join(folder, referenceFolder);
  const [file, ...others] = await namesIn(references).catch((): string[] => []);
  if (file === undefined) return undefined;
  if (others.length > 0 || !(await namesIn(folder)).includes(file)) {
    throw new Error(`${references} must hold one file, named like the starter in ${folder}.`);
  }
  return { language, folder, file };
}

/** Without what systems and interpreters leave behind. */
export async function namesIn(folder: string): Promise<string[]> {
  const litter = /^\.|^(?:__pycache__|node_modules|Thumbs\.db|desktop\.ini)$|~$/;
  return (await readdir(folder)).filter((name) => !litter.test(name)).toSorted();
}

function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}
