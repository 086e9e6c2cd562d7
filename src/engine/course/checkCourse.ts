import { existsSync } from "node:fs";
import { basename, dirname, join, posix, relative, resolve } from "node:path";
import { whyNotPortable } from "../../checks/portableCommand";
import { assignmentFor, isWorkOf, mistakesFor } from "../../classroom/course/assignment";
import { courseInWords, taskInWords } from "../../classroom/course/courseSummary";
import { courseFileNames, misnamedInWords } from "../../classroom/course/fileNames";
import { maxCourseBytes, type Mistake } from "../../classroom/course/parseCourse";
import { costOf, mistakeInWords } from "../../classroom/course/ruleSentences";
import { loadHandbook } from "../../library/handbook/loadHandbook";
import { checksTally } from "../../protocol/wording";
import { readTextFile } from "../../system/textFile";
import type { CheckReport } from "../../tutor/completion/checkReport";
import { limits } from "../../tutor/limits";
import { languageOf } from "../../tutor/source/languages";
import { taskCommentAt } from "../../tutor/source/taskComment";
import { clip } from "../../tutor/text/clip";
import { findCourse, folderOf, type CourseFile } from "./courseFile";
import { courseOnDisk, mostCourseFiles } from "./courseOnDisk";
import { findMisnamed, misnamedIn } from "./misnamedFile";
import { SessionCourse } from "./sessionCourse";
import { tryTask, type CourseFolders, type Trial } from "./tryTask";

export interface Findings {
  mistakes: string[];
  /** Worth a look, and perhaps meant. */
  notes: string[];
}

export interface CourseCheck {
  references?: string;
  signal: AbortSignal;
  /** Is given the course, and then each task as soon as its checks have run. */
  describe(title: string, lines: string[]): void;
}

/** Reads a course as its learners will meet it, and runs its checks. Undefined if there is none. */
export async function checkCourse(
  start: string,
  check: CourseCheck,
): Promise<Findings | undefined> {
  const file = await findCourse(start);
  if (!file) {
    const misnamed = await findMisnamed(start);
    return misnamed ? { mistakes: [misnamedInWords(basename(misnamed))], notes: [] } : undefined;
  }
  const { course, path } = file;
  const folder = dirname(path);
  const source = await readTextFile(path, maxCourseBytes).catch(() => "");
  const { matched, isWhole, misnamed, mistakes } = await courseOnDisk(course, folder, source);
  const inWords = (mistake: Mistake): string => {
    const cost = mistake.hides?.length ? ` ${costOf([mistake])}` : "";
    const entry = mistake.files ? ` Only ${mistake.files} is affected.` : "";
    return mistakeInWords(basename(path), mistake) + entry + cost;
  };
  const inOrder = [...file.mistakes, ...mistakes].toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0));
  const found: Findings = { mistakes: inOrder.map(inWords), notes: [] };
  found.mistakes.push(...(await strayFiles(file, start)));
  const unnamed = misnamed.filter((it) => dirname(join(folder, it)) !== resolve(start));
  found.mistakes.push(...unnamed.map(misnamedInWords));
  if (!isWhole) found.notes.push(`Only the first ${mostCourseFiles} files were looked at.`);
  if (
    course.model?.server.startsWith("http:") &&
    !/^http:\/\/(?:localhost|127\.)/.test(course.model.server)
  )
    found.notes.push("The model's address is http://, so code and keys travel unencrypted.");
  check.describe(course.name, courseInWords(course));

  const partnersOf = new Map<string, string[]>();
  for (const [entry, files] of matched) {
    const work = files.filter((name) => isWorkOf(entry, name));
    for (const name of work) if (!partnersOf.has(name)) partnersOf.set(name, work);
    const why = entry.checks && whyNotPortable(entry.checks);
    if (why) found.notes.push(`${entry.path}: its checks will not work on every system: ${why}.`);
  }
  const tasks = new TaskChecker(
    file,
    { course: folder, references: check.references },
    found,
    check,
  );
  for (const [name, partners] of partnersOf)
    check.describe(name, await tasks.check(name, partners));
  for (const language of new Set([...partnersOf.keys()].map(languageOf))) {
    const handbook = folderOf(file, "handbook");
    if (handbook) found.mistakes.push(...(await loadHandbook(language, handbook)).problems);
  }
  return { mistakes: [...new Set(found.mistakes)], notes: found.notes };
}

async function strayFiles({ path }: CourseFile, start: string): Promise<string[]> {
  const folder = dirname(path);
  const misnamed = await Promise.all([...new Set([folder, start])].map(misnamedIn));
  const twins = courseFileNames
    .map((name) => join(folder, name))
    .filter((it) => it !== path && existsSync(it));
  return [...misnamed.flat(), ...twins].map(
    (it) =>
      `${relative(folder, it)} is not read: ${basename(path)} is. Join the two, or remove one.`,
  );
}

class TaskChecker {
  /** One command in one folder judges all the files there, so it is run once. */
  private readonly trials = new Map<string, Trial>();

  constructor(
    private readonly file: CourseFile,
    private readonly folders: CourseFolders,
    private readonly found: Findings,
    private readonly options: CourseCheck,
  ) {}

  async check(name: string, partners: string[]): Promise<string[]> {
    const { course, mistakes } = this.file;
    const assignment = assignmentFor(course, name);
    const own = mistakesFor(mistakes, name).filter(({ files, hides }) => files && hides?.length);
    const rules = [...taskInWords(course, assignment, name), ...(own.length ? [costOf(own)] : [])];
    if (name.endsWith(".ipynb")) return [...rules, "Checks: a notebook's are not run here."];
    try {
      return [await this.taskLine(name), ...rules, ...(await this.checksLines(name, partners))];
    } catch (error) {
      this.found.mistakes.push(`${name}: ${(error as Error).message}`);
      return rules;
    }
  }

  private async taskLine(name: string): Promise<string> {
    const root = this.folders.course;
    const text = await readTextFile(join(root, name), limits.file);
    const course = await SessionCourse.load({ root, directory: dirname(join(root, name)) }, name);
    const set = await course.readTask({ path: name, language: languageOf(name), text });
    if (course.unreadTask) this.found.mistakes.push(`${name}: ${course.unreadTask}`);
    const comment = taskCommentAt(text)?.text;
    if (comment && set)
      this.found.notes.push(
        `${name}: its own task comment is used, and the course's "task" is not.`,
      );
    const task = comment ?? set;
    return task
      ? `Task: ${clip(task.replace(/\s+/g, " "), 160)}`
      : "Task: none is set, so the learner is asked for it.";
  }

  private async checksLines(name: string, partners: string[]): Promise<string[]> {
    const { command: given } = assignmentFor(this.file.course, name);
    const folder = posix.dirname(name);
    const key = given ? `${folder}\n${given}` : name;
    const isNew = !this.trials.has(key);
    const beside = given ? partners.filter((it) => it.startsWith(folder) || folder === ".") : [];
    const trial =
      this.trials.get(key) ?? (await tryTask(name, beside, this.folders, this.options.signal));
    this.trials.set(key, trial);
    const { command, starter, reference } = trial;
    if (command === undefined) return ["Checks: none, so nothing can verify this task."];
    if (isNew) this.found.mistakes.push(...faultsIn(trial).map((fault) => `${name}: ${fault}`));
    return [
      `Checks: ${given ?? command.replaceAll("\n", " ")}`,
      `Starter: ${checksTally(starter)}`,
      reference
        ? `Reference (${relative(this.folders.course, reference.path)}): ${checksTally(reference.report)}`
        : "Reference: none, so nothing shows that the checks can be passed.",
    ];
  }
}

function faultsIn({ starter, reference }: Trial): string[] {
  const solved = reference?.report;
  return [
    starter.outcome === "not-run" && `The checks did not run. ${starter.output}`,
    starter.outcome === "passed" &&
      "The starter already passes, so it would be verified with no work. Add a check that it fails.",
    solved &&
      solved.outcome !== "passed" &&
      `The reference does not pass. Correct it or the checks.\n${evidenceIn(solved)}`,
    solved?.outcome === "passed" &&
      !solved.conclusive &&
      "The reference passes, but these checks cannot verify a task. Give tests or a case file.",
  ].filter((fault) => typeof fault === "string");
}

function evidenceIn({ failures, output }: CheckReport): string {
  const failed = failures.map(({ input }) => `Failed: ${input.trim().replaceAll("\n", " ")}`);
  return (failed.length > 0 ? failed : output.split("\n").slice(-5)).join("\n");
}
