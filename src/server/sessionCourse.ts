import { realpath } from "node:fs/promises";
import { basename, dirname, join, posix } from "node:path";
import { assignmentFor, type Assignment } from "../classroom/course/assignment";
import { allowsModel, describeProviders } from "../classroom/course/providers";
import { mistakeInWords, rulesInWords, strictestApply } from "../classroom/course/wording";
import type { JournalEvent, Lesson } from "../learning/events";
import type { CourseView } from "../protocol/course";
import type { ModelChoice, Settings } from "../protocol/messages";
import { pathWithin } from "../system/paths";
import type { TeachingRules } from "../tutor/rules";
import { exercisesFolderOf, findCourse, type CourseFile } from "./course/courseFile";
import { placeOfModel } from "./course/modelPlace";
import { SessionAlerts, type CoursePorts } from "./course/sessionAlerts";
import { type Project } from "./project";

export type { CoursePorts };

/** The course that one session's file belongs to. Without a course file, nothing is restricted. */
export class SessionCourse {
  readonly alerts = new SessionAlerts(() => {
    const { path, course } = this.file ?? {};
    return path && course?.webhook ? { course: path, webhook: course.webhook } : undefined;
  });
  private file: CourseFile | undefined;
  private given: Assignment = { notYetTaught: [] };
  private isGone = false;
  private readings = 0;
  /** Kept between rereadings, because it can take a look at Codex's own settings. */
  private verdict: { choice: ModelChoice; allowed: boolean } | undefined;

  private constructor(
    private project: Project,
    private path: string,
  ) {}

  /** `path` is the session's name for the task's file, or "" for a folder's rules. Never rejects. */
  static async load(project: Project, path: string): Promise<SessionCourse> {
    const course = new SessionCourse(project, path);
    await course.refresh();
    return course;
  }

  get name(): string | undefined {
    return this.file?.course.name;
  }

  get rules(): TeachingRules {
    const { help, contact } = this.file?.course ?? {};
    const { notYetTaught } = this.given;
    const reference = help?.reference ?? true;
    return { highestRung: help?.highestRung, reference, notYetTaught, contact };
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
    const { mistakes = [], course } = this.file ?? {};
    return mistakes.length > 0 && course?.privacy?.journal === false;
  }

  /** What the course gives for this file. A command still needs the learner's approval. */
  get assignment(): { task?: string; lesson?: Lesson; command?: string } {
    const { task, lesson, command } = this.given;
    return { task, lesson, command: command && runFrom(posix.dirname(this.path), command) };
  }

  /** The folder of the course's own exercises. */
  get exercises(): string | undefined {
    return this.file && exercisesFolderOf(this.file);
  }

  /** The task's file has moved, perhaps into a course. The next refresh finds out. */
  relocate(project: Project, path: string): void {
    this.project = project;
    this.path = path;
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
    const state = (): string => JSON.stringify([this.file, this.given, this.verdict?.allowed]);
    const before = state();
    this.isGone = !found && this.file !== undefined;
    if (found) {
      const onDisk = directory && this.path && join(directory, posix.basename(this.path));
      const inCourse = onDisk ? pathWithin(dirname(found.path), onDisk) : undefined;
      this.file = found;
      this.given = assignmentFor(found.course, inCourse);
    }
    if (this.verdict) this.judge(this.verdict.choice);
    return state() !== before;
  }

  /** The learner's settings, tightened. A model that is not allowed becomes the built-in tutor. */
  restrict(settings: Settings): Settings {
    const { model, journal } = settings;
    return {
      ...settings,
      model: this.allowsChoice(model) ? model : { provider: "builtin" },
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
    if (!this.file) return undefined;
    const { path, course, mistakes } = this.file;
    const problems = mistakes.map((mistake) => mistakeInWords(basename(path), mistake));
    if (mistakes.length > 0) problems.push(strictestApply);
    if (this.isGone)
      problems.push(
        `${path} is gone, or your file has left its folder. Its rules hold until this session ends.`,
      );
    const reason =
      mistakes.length > 0
        ? "While the course file has a mistake, no model is used"
        : `Your course allows only ${describeProviders(course.providers ?? [])}`;
    return {
      name: course.name,
      path,
      rules: rulesInWords(course, this.given),
      problems,
      modelRefused: this.allowsChoice(settings.model)
        ? undefined
        : `${reason}. The built-in tutor stands in, and nothing goes to the model that you chose.`,
      ...this.alerts.view(),
    };
  }

  private allowsChoice(choice: ModelChoice): boolean {
    return this.verdict?.choice === choice ? this.verdict.allowed : this.judge(choice);
  }

  private judge(choice: ModelChoice): boolean {
    const rules = this.file?.course.providers;
    const allowed = !rules || allowsModel(rules, placeOfModel(choice));
    this.verdict = { choice, allowed };
    return allowed;
  }
}

/** A course's command runs in the task's folder, whichever folder the learner has opened. */
function runFrom(folder: string, command: string): string {
  if (folder === ".") return command;
  const expands = process.platform !== "win32" && /["$`\\]/.test(folder);
  const name = folder.replace(/^-/, "./-");
  return `cd ${expands ? `'${name.replaceAll("'", "'\\''")}'` : `"${name}"`} && ${command}`;
}
