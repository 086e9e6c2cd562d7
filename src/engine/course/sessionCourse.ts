import { realpath } from "node:fs/promises";
import { basename, dirname, join, posix } from "node:path";
import { assignmentFor, mistakesFor, type Assignment } from "../../classroom/course/assignment";
import { ownConcepts } from "../../classroom/course/ownConcepts";
import { misnamedInWords } from "../../classroom/course/fileNames";
import { unnamedCourse, type Mistake } from "../../classroom/course/parseCourse";
import { tightened, type Rule } from "../../classroom/course/rulesAtStake";
import { costOf, mistakeInWords, rulesInWords } from "../../classroom/course/ruleSentences";
import type { Concept } from "../../learning/concepts";
import type { CourseEntry, JournalEvent, Lesson } from "../../learning/events";
import type { CourseView } from "../../protocol/course";
import type { Settings } from "../../protocol/messages";
import { pathWithin } from "../../system/paths";
import { thisPlatform } from "../../system/platform";
import { readDocument } from "../../system/readDocument";
import { limits } from "../../tutor/limits";
import type { TeachingRules } from "../../tutor/rules";
import { relevantPart, type WorkFile } from "../../tutor/task/relevantPart";
import { findCourse, folderOf, type CourseFile } from "./courseFile";
import { CourseModel } from "./courseModel";
import { findMisnamed } from "./misnamedFile";
import { SessionAlerts, type CoursePorts } from "./sessionAlerts";
import { type Project } from "../project";

export type { CoursePorts };

/** Enough for a learner to report. `socratic course check` lists them all. */
const mostShown = 3;

/** The course that one session's file belongs to. Without a course file, nothing is restricted. */
export class SessionCourse {
  readonly alerts = new SessionAlerts(() => {
    const { path, course } = this.file ?? {};
    return path && course?.webhook ? { course: path, webhook: course.webhook } : undefined;
  });
  /** Why the document that holds the task could not be read. */
  unreadTask: string | undefined;
  readonly model = new CourseModel();
  /** With only the mistakes that touch the task's file, and under the rules that those tighten. */
  private file: CourseFile | undefined;
  private misnamed: string | undefined;
  private given: Assignment = { notYetTaught: [] };
  private isGone = false;
  private readings = 0;

  private constructor(
    private project: Project,
    private taskPath: string,
  ) {}

  /** `path` is the session's name for the task's file, or "" for a folder's rules. Never rejects. */
  static async load(project: Project, path: string): Promise<SessionCourse> {
    const course = new SessionCourse(project, path);
    await course.refresh();
    return course;
  }

  get path(): string | undefined {
    return this.file?.path;
  }

  get name(): string | undefined {
    return this.file?.course.name;
  }

  get entry(): CourseEntry | undefined {
    return this.given.entry;
  }

  get rules(): TeachingRules {
    const { help, contact } = this.file?.course ?? {};
    const { notYetTaught } = this.given;
    const reference = help?.reference ?? true;
    return {
      highestRung: help?.highestRung,
      reference,
      notYetTaught,
      contact,
      readsRuns: this.allows.runs,
    };
  }

  get allows(): Record<"runs" | "otherFiles" | "generatedCases" | "assist", boolean> {
    const {
      runs = true,
      otherFiles = true,
      generatedCases = true,
    } = this.file?.course.privacy ?? {};
    return { runs, otherFiles, generatedCases, assist: this.file?.course.help?.assist ?? true };
  }

  /** The file has a mistake, and only its correction can tell whether a journal is allowed. */
  get holdsJournal(): boolean {
    return this.mistakeHides("journal");
  }

  /**
   * What the course gives for this file. A command still needs the learner's approval. An empty one
   * could not be read, and no other checks may verify the task in its place.
   */
  get assignment(): { task?: string; lesson?: Lesson; command?: string } {
    const { task, lesson, command } = this.given;
    if (!command && this.mistakeHides("checks", ({ files }) => files !== undefined))
      return { task, lesson, command: "" };
    return { task, lesson, command: command && runFrom(posix.dirname(this.taskPath), command) };
  }

  /** What is wrong with the file that this task names. For a folder's rules, with any task's. */
  get taskProblems(): string[] {
    const { path = "", taskFiles = [] } = this.file ?? {};
    const mistakes = taskFiles
      .filter(({ name }) => this.taskPath === "" || name === this.given.task)
      .flatMap(({ mistake }) => (mistake ? mistakeInWords(basename(path), mistake) : []));
    return this.unreadTask ? [...mistakes, `${this.unreadTask} Tell your teacher.`] : mistakes;
  }

  /** The course's task for this file: its own words, or those of the file that it names. */
  async readTask(work: WorkFile): Promise<string | undefined> {
    const { task } = this.given;
    const named = this.file?.taskFiles?.find(({ name }) => name === task);
    if (!named) return task;
    if (!named.path) return undefined;
    try {
      const text = (await readDocument(named.path, named.name)).trim();
      if (text === "") throw new Error(`${named.name} is empty.`);
      return text.length > limits.task ? relevantPart(text, work).text : text;
    } catch (error) {
      this.unreadTask = `The course's task could not be read. ${(error as Error).message}`;
      return undefined;
    }
  }

  /** The folder of the course's own exercises. */
  get exercises(): string | undefined {
    return this.file && folderOf(this.file, "exercises");
  }

  get concepts(): Concept[] {
    return this.file ? ownConcepts(this.file.course) : [];
  }

  /** The folder of the course's own handbook pages. */
  get handbook(): string | undefined {
    return this.file && folderOf(this.file, "handbook");
  }

  /** The task's file has moved, perhaps into a course. The next refresh finds out. */
  relocate(project: Project, path: string): void {
    this.project = project;
    this.taskPath = path;
  }

  /** Whether this folder's files may join. Not if another course limits where they may go. */
  async admits(folder: string): Promise<boolean> {
    const other = await findCourse(folder);
    const { providers, privacy } = other?.course ?? {};
    if (!other || (!providers && privacy?.otherFiles !== false)) return true;
    if (!this.file) return false;
    const [theirs, ours] = await Promise.all(
      [other, this.file].map(({ path }) => realpath(path).catch(() => path)),
    );
    return theirs === ours;
  }

  /** Rereads the course file, and returns whether its rules have changed. Never rejects. */
  async refresh(): Promise<boolean> {
    const { root, directory } = this.project;
    const reading = ++this.readings;
    // An unsaved file has no folder, but editors start the engine in the one that they have open.
    const found = await findCourse(directory ?? root ?? ".").catch(() => undefined);
    if (reading !== this.readings) return false;
    const state = (): string => JSON.stringify([this.file, this.given, this.model.state]);
    const before = state();
    this.isGone = !found && this.file !== undefined;
    if (found) {
      const onDisk = directory && this.taskPath && join(directory, posix.basename(this.taskPath));
      const inCourse = onDisk ? pathWithin(dirname(found.path), onDisk) : undefined;
      const mistakes = this.taskPath ? mistakesFor(found.mistakes, inCourse) : found.mistakes;
      const hidden = mistakesFor(found.mistakes, inCourse).flatMap(({ hides = [] }) => hides);
      this.file = { ...found, mistakes, course: tightened(found.course, hidden) };
      this.given = assignmentFor(found.course, inCourse);
    }
    this.model.follow(this.file);
    return state() !== before;
  }

  /** Once, and not at each rereading, since it lists every folder above the task's. */
  async lookForMisnamed(): Promise<this> {
    const folder = this.project.directory ?? this.project.root;
    if (folder && !this.file) this.misnamed = await findMisnamed(folder);
    return this;
  }

  /** The learner's settings, tightened, and with the course's model once they have accepted it. */
  restrict(settings: Settings): Settings {
    const { journal } = settings;
    return {
      ...settings,
      model: this.model.choiceFor(settings),
      journal: journal && (this.file?.course.privacy?.journal !== false || this.holdsJournal),
    };
  }

  /** Called once, when the session is open. */
  attach(ports: CoursePorts, earlier: readonly JournalEvent[]): void {
    this.alerts.attach(ports, earlier);
  }

  /** Called for each new event of the session. */
  onEvent(event: JournalEvent): void {
    this.alerts.onEvent(event);
  }

  /** `settings` are the learner's own, before they are tightened. */
  view(settings: Settings): CourseView | undefined {
    if (!this.file && this.misnamed) {
      const problems = [`${misnamedInWords(basename(this.misnamed))} Tell your teacher.`];
      return { name: unnamedCourse, path: this.misnamed, rules: [], problems };
    }
    if (!this.file) return undefined;
    const { path, course, mistakes } = this.file;
    const problems = mistakes.slice(0, mostShown).map((it) => mistakeInWords(basename(path), it));
    if (mistakes.length > 0) problems.push(`${costOf(mistakes)} Tell your teacher.`);
    problems.push(...this.taskProblems);
    if (this.isGone)
      problems.push(
        `${path} is gone, or your file has left its folder. Its rules hold until this session ends.`,
      );
    return {
      name: course.name,
      path,
      rules: rulesInWords(course, this.given),
      problems,
      providers: course.providers,
      ...this.model.refusal(settings.model),
      ...this.alerts.view(),
    };
  }

  private mistakeHides(rule: Rule, counts: (mistake: Mistake) => boolean = () => true): boolean {
    return this.file?.mistakes.some((it) => it.hides?.includes(rule) && counts(it)) ?? false;
  }
}

/** A course's command runs in the task's folder, whichever folder the learner has opened. */
function runFrom(folder: string, command: string): string {
  if (folder === ".") return command;
  return `cd ${thisPlatform().quoteFolder(folder.replace(/^-/, "./-"))} && ${command}`;
}
