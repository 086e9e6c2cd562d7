import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { concepts } from "../../learning/concepts";
import { lessonOf, type ExerciseInfo } from "../../learning/exercise";
import { METADATA_FILE, readMetadata } from "./metadata";

export const REFERENCE_FOLDER = "reference";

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

const shipped = once(() => readLibrary(shippedFolder()));

/** The shipped exercises, or those in `folder`, easiest first. Throws what is wrong, and where. */
export async function listExercises(folder?: string): Promise<ExerciseInfo[]> {
  return (await loadExercises(folder)).map(({ info }) => info);
}

export function loadExercises(folder?: string): Promise<readonly Exercise[]> {
  return folder === undefined ? shipped() : readLibrary(folder);
}

function shippedFolder(): string {
  try {
    return fileURLToPath(new URL("../../../exercises", import.meta.url));
  } catch {
    // A bundle has no `import.meta`, and lies in dist/.
    return join(__dirname, "..", "exercises");
  }
}

async function readLibrary(folder: string): Promise<Exercise[]> {
  const ids = await namesIn(folder).catch((error: unknown) => {
    throw new Error(`Cannot open ${folder} as a folder. Check the path.`, { cause: error });
  });
  const exercises = await Promise.all(ids.map((id) => readExercise(join(folder, id), id)));
  return exercises
    .filter((exercise) => exercise !== undefined)
    .toSorted(({ info: a }, { info: b }) => a.difficulty - b.difficulty || depth(a) - depth(b));
}

/** How far into the graph its main concept lies. */
function depth({ concepts: [main] }: ExerciseInfo): number {
  return concepts.findIndex(({ id }) => id === main);
}

/** Undefined for a folder with neither metadata nor a reference, which is something else. */
async function readExercise(folder: string, id: string): Promise<Exercise | undefined> {
  const names = await namesIn(folder).catch((): string[] => []);
  const found = await Promise.all(names.map((name) => readVersion(join(folder, name), name)));
  const versions = found.filter((version) => version !== undefined);
  if (versions.length === 0 && !names.includes(METADATA_FILE)) return undefined;

  const metadata = await readMetadata(join(folder, METADATA_FILE));
  const lacking = names.find((name, index) => !found[index] && /^[a-z]+$/.test(name));
  if (lacking && (await stat(join(folder, lacking))).isDirectory()) {
    throw new Error(`${join(folder, lacking)} has no reference. Add one in ${REFERENCE_FOLDER}/.`);
  }
  if (versions.length === 0) {
    throw new Error(`${folder} has no starter. Add a folder for a language, such as python/.`);
  }
  const languages = versions.map(({ language }) => language);
  const info = { ...lessonOf(id, metadata), difficulty: metadata.difficulty, languages };
  return { info, versions, command: metadata.command };
}

async function readVersion(folder: string, language: string): Promise<Version | undefined> {
  const references = join(folder, REFERENCE_FOLDER);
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
