import { existsSync } from "node:fs";
import { cp, mkdir, mkdtemp, readdir, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { casesFile, parseCases } from "../../checks/casesFile";
import { answersFile, parseAnswers } from "../../checks/written/answersFile";
import { loadExercises } from "../../library/exercises/loadExercises";
import { draftExercise } from "../../classroom/course/draft";
import { ownConcepts } from "../../classroom/course/ownConcepts";
import { courseFile } from "../../classroom/course/schema";
import { starterCourse } from "../../classroom/course/starter";
import { mistakeInWords } from "../../classroom/course/ruleSentences";
import type { Params, Result } from "../../protocol/methods";
import { readTextFile } from "../../system/textFile";
import { limits } from "../../tutor/limits";
import type { Model } from "../../tutor/model/model";
import {
  courseFileIn,
  folderOf,
  findCourse,
  findCourseConcepts,
  type CourseFile,
} from "./courseFile";

/** Beside the course file, where nothing looks for exercises. */
const draftsFolder = ".socratic-drafts";
const longestObjective = 500;

export async function createCourse(folder: string): Promise<Result<"socratic/createCourse">> {
  const existing = await courseFileIn(folder);
  if (existing) return { path: existing, existed: true };
  const path = join(folder, courseFile);
  await writeFile(path, starterCourse(basename(folder)), { flag: "wx" });
  return { path, existed: false };
}

/** Writes files and runs none of them. */
export async function writeDraft(
  { folder, objective, language }: Params<"socratic/draftExercise">,
  model: Model | undefined,
  signal: AbortSignal,
): Promise<Result<"socratic/draftExercise">> {
  const { path, course } = await soundCourse(folder);
  if (!model) return { problem: "The built-in tutor cannot draft. Run “Choose model” first." };
  if (objective.trim() === "" || objective.length > longestObjective)
    return { problem: `Give an objective of at most ${longestObjective} characters.` };
  const notYetTaught = course.help?.notYetTaught ?? [];
  const order = { objective, language, notYetTaught };
  const draft = await draftExercise(model, order, ownConcepts(course), signal);
  if (typeof draft === "string") return { problem: draft };

  const home = unusedPath(join(dirname(path), draftsFolder), draft.id);
  const files: string[] = [];
  for (const [name, text] of Object.entries(draft.files)) {
    const file = join(home, name);
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, text, { flag: "wx" });
    files.push(file);
  }
  return { files };
}

export async function approveDraft(draft: string): Promise<Result<"socratic/approveDraft">> {
  if (basename(dirname(draft)) !== draftsFolder || !existsSync(draft))
    return { problem: `${draft} is not a draft. It may have been approved already.` };
  const library = folderOf(await soundCourse(dirname(draft)), "exercises");
  if (!library)
    return {
      problem: `Add the line "exercises: exercises" to ${courseFile}, then approve again.`,
    };
  await checkDraft(draft);
  const folder = unusedPath(library, basename(draft));
  await mkdir(library, { recursive: true });
  await rename(draft, folder);
  return { folder };
}

async function soundCourse(folder: string): Promise<CourseFile> {
  const file = await findCourse(folder);
  if (!file) throw new Error("There is no course here. Run “Teacher: create a course file” first.");
  const [mistake] = file.mistakes;
  if (mistake) throw new Error(mistakeInWords(basename(file.path), mistake));
  return file;
}

/** Reads it as a library of its own, because one faulty exercise would close the course's. */
async function checkDraft(draft: string): Promise<void> {
  const library = await mkdtemp(join(tmpdir(), "socratic-draft-"));
  try {
    await cp(draft, join(library, basename(draft)), { recursive: true });
    if ((await loadExercises(library, await findCourseConcepts(draft))).length === 0)
      throw new Error(`${draft} holds no exercise. Draft it again.`);
  } catch (error) {
    throw new Error((error as Error).message.replaceAll(library, dirname(draft)), { cause: error });
  } finally {
    await rm(library, { recursive: true, force: true });
  }
  for (const name of await readdir(draft, { recursive: true })) {
    const parse = casesFile.test(name) ? parseCases : answersFile.test(name) && parseAnswers;
    if (parse) parse(await readTextFile(join(draft, name), limits.file), name);
  }
}

function unusedPath(parent: string, name: string, count = 1): string {
  const path = join(parent, count === 1 ? name : `${name}-${count}`);
  return existsSync(path) ? unusedPath(parent, name, count + 1) : path;
}
