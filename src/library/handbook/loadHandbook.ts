import { join } from "node:path";
import { fileCause } from "../../system/fileProblem";
import { shippedFolder } from "../../system/shippedFolder";
import { Handbook } from "../../tutor/handbook/handbook";
import type { HandbookPage } from "../../tutor/handbook/page";
import { namesIn } from "../exercises/loadExercises";
import { readPage } from "./readPage";

export interface LoadedHandbook {
  handbook: Handbook;
  /** Each names a file, what is wrong with it, and the next step. */
  problems: string[];
}

/** The ids of a course's pages go into requests to the model, so their number is bounded. */
const maxCoursePages = 50;
const general = "general";
const folderOfLanguage = new Map([
  ["python", "python"],
  ["javascript", "javascript"],
  ["javascriptreact", "javascript"],
  ["typescript", "javascript"],
  ["typescriptreact", "javascript"],
  ["java", "java"],
  ["c", "c"],
  ["cpp", "c"],
]);
const shippedByLanguage = new Map<string, Promise<LoadedHandbook>>();

/** The pages for a VS Code language id. A course's pages come first. Never rejects. */
export async function loadHandbook(
  languageId: string,
  courseFolder?: string,
): Promise<LoadedHandbook> {
  const language = folderOfLanguage.get(languageId) ?? general;
  const loading = shippedByLanguage.get(language) ?? readShipped(language);
  shippedByLanguage.set(language, loading);
  if (courseFolder === undefined) return loading;

  const [base, own] = await Promise.all([
    loading,
    readCourse(courseFolder, [languageId, language]),
  ]);
  const pages = own.pages.map((page) => replacing(base.handbook.page(page.id), page));
  return {
    handbook: new Handbook(firstOfEachId([...pages, ...base.handbook.pages])),
    problems: [...own.problems, ...base.problems],
  };
}

async function readShipped(language: string): Promise<LoadedHandbook> {
  const problems: string[] = [];
  const folders = [...new Set([language, general])].map((name) =>
    join(shippedFolder("handbook"), name),
  );
  const paths = await pathsIn(folders, problems, "Install Socratic Tutor again.");
  return { handbook: new Handbook(await readPages(paths.filter(isPage), problems)), problems };
}

async function readCourse(
  folder: string,
  languages: string[],
): Promise<{ pages: HandbookPage[]; problems: string[] }> {
  const problems: string[] = [];
  const nextStep = "Check the handbook folder that the course file names.";
  const top = await pathsIn([folder], problems, nextStep);
  const subfolders = [...new Set([...languages, general])]
    .map((name) => join(folder, name))
    .filter((path) => top.includes(path));
  const paths = [...(await pathsIn(subfolders, problems, nextStep)), ...top].filter(isPage);
  if (paths.length > maxCoursePages) {
    problems.push(
      `${folder} has ${paths.length} pages for this language, and the limit is ${maxCoursePages}. ` +
        `Those from ${paths[maxCoursePages]} on are left out. Remove or join some.`,
    );
  }
  return { pages: await readPages(paths.slice(0, maxCoursePages), problems), problems };
}

async function pathsIn(folders: string[], problems: string[], nextStep: string): Promise<string[]> {
  const paths: string[] = [];
  for (const folder of folders) {
    try {
      paths.push(...(await namesIn(folder)).map((name) => join(folder, name)));
    } catch (error) {
      problems.push(`Cannot open ${folder}: ${fileCause(error)}. ${nextStep}`);
    }
  }
  return paths;
}

function isPage(path: string): boolean {
  return /\.md$/i.test(path) && !/[\\/]readme\.md$/i.test(path);
}

async function readPages(paths: string[], problems: string[]): Promise<HandbookPage[]> {
  const pages: HandbookPage[] = [];
  for (const result of await Promise.allSettled(paths.map(readPage))) {
    if (result.status === "fulfilled") pages.push(result.value);
    else problems.push((result.reason as Error).message);
  }
  return pages;
}

/** A course's version of a page is still found in the ways that the shipped one was. */
function replacing(shipped: HandbookPage | undefined, page: HandbookPage): HandbookPage {
  return {
    ...page,
    concept: page.concept ?? shipped?.concept,
    asks: [...page.asks, ...(shipped?.asks ?? [])],
    errors: [...page.errors, ...(shipped?.errors ?? [])],
  };
}

function firstOfEachId(pages: HandbookPage[]): HandbookPage[] {
  return pages.filter((page) => page === pages.find(({ id }) => id === page.id));
}
