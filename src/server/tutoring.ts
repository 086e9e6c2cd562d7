import pDebounce from "p-debounce";
import { commandFromRoot, type FoundExercise } from "../checks/exercises/findExercise";
import type { GeneratedCases } from "../checks/generatedCases";
import type { CheckSubject } from "../checks/subject";
import type { JournalWriter } from "../journal/journalWriter";
import { Checkpoint } from "../learning/checkpoint/checkpoint";
import { isBookClosed, isRunning } from "../learning/checkpoint/state";
import { checkpointView } from "../learning/checkpoint/view";
import type { JournalEvent, LearningEvent } from "../learning/events";
import { addToStory, storyOf, type Story } from "../learning/story";
import type { EditorRelay } from "../models/editorModel";
import type { NotebookContext, Place, Settings } from "../protocol/messages";
import type { Action, Problem, View } from "../protocol/methods";
import { systemClock } from "../system/systemClock";
import type { Session, SessionPorts } from "../tutor/session";
import { viewOf } from "../tutor/view";
import { ChosenModel } from "./chosenModel";
import { CourseChecks } from "./course/courseChecks";
import { baseOf, type Project } from "./project";
import { RelatedFiles } from "./relatedFiles";
import type { SessionCourse } from "./sessionCourse";

/** What outlives any one tutoring session. */
export interface Surroundings {
  settings(): Settings;
  /** The text of a document that the editor is syncing. */
  openText(uri: string): string | undefined;
  changed(): void;
  /** The learner's other sessions on a story's task. */
  earlierStories(story: Story): Promise<Story[]>;
  relay?: EditorRelay;
  generated: GeneratedCases;
}

/** What was found out about the task's file before its session opened. */
export interface Seat {
  project: Project;
  course: SessionCourse;
  exercise?: FoundExercise;
  notebook?: NotebookContext;
  journal?: JournalWriter;
  /** The journal so far, for a session that is being restored. */
  earlier?: JournalEvent[];
}

/** Shorter than a pause in typing, so that a new import is in the packet that the pause sends. */
const refreshMs = 1_000;

export const bookIsClosed =
  "The book is closed until you finish or skip this stage of the checkpoint.";

/** One tutoring session, wired to its model, its journal, its course and the files on disk. */
export class Tutoring {
  readonly session: Session;
  readonly story: Story;
  readonly checkpoint: Checkpoint;
  readonly checks: CourseChecks;
  readonly related: RelatedFiles;
  readonly course: SessionCourse;
  private readonly model: ChosenModel;
  private traceVersion = 0;
  /** As the journal last gave it. */
  private courseName: string | undefined;
  private readonly refreshSoon = pDebounce(() => this.refresh(), refreshMs);
  private readonly lookBackSoon = pDebounce(() => this.lookBack(), refreshMs);

  constructor(
    private readonly seat: Seat,
    private readonly around: Surroundings,
    open: (ports: SessionPorts) => Session,
  ) {
    const { course, earlier = [] } = seat;
    const changed = (): void => around.changed();
    const add = (event: LearningEvent): void => this.add(event);
    this.course = course;
    this.story = storyOf(earlier);
    this.courseName = earlier.findLast((event) => event.type === "course")?.name;
    seat.journal?.hold(course.holdsJournal);
    this.model = new ChosenModel(this.settings.model, around.relay);
    this.session = open({
      clock: systemClock,
      model: this.model.current,
      preferences: () => this.settings.preferences,
      rules: () => course.rules,
      onEvent: (event) => this.record(event),
      onChange: changed,
    });
    this.checkpoint = new Checkpoint({
      parts: this.session.parts,
      story: this.story,
      earlierStories: () => around.earlierStories(this.story),
      add,
      onChange: changed,
    });
    this.related = new RelatedFiles(this.session, seat, (uri) => around.openText(uri));
    this.checks = new CourseChecks(
      this.session,
      around.generated,
      {
        subject: () => this.subject(),
        settings: () => this.settings,
        givenCommand: () =>
          course.assignment.command ?? commandFromRoot(seat.exercise, this.subject().path),
        mayGenerate: () => course.allows.generatedCases,
      },
      () => course.assignment.command,
    );

    this.noteAssignment();
    course.attach({ add, changed }, earlier);
    seat.earlier = undefined;
    void this.refresh();
  }

  /** The learner's settings, as the course has tightened them. */
  get settings(): Settings {
    return this.course.restrict(this.around.settings());
  }

  get base(): string | undefined {
    return baseOf(this.seat.project);
  }

  get closedBook(): boolean {
    return isBookClosed(this.story.checkpoint);
  }

  view(): View {
    const { session, closedBook } = this;
    const hasModel = this.model.current !== undefined && !session.parts.line.outage;
    const offersCheckpoint = session.record.phase === "complete";
    return {
      ...viewOf(session, this.settings.preferences),
      // Behind a closed book these are never sent, so no surface has anything to hide.
      ...(closedBook && { dialogue: [], reference: undefined, canReveal: false, closedBook }),
      checkpoint: offersCheckpoint
        ? checkpointView(this.checkpoint, this.story, hasModel)
        : undefined,
      course: this.course.view(this.around.settings()),
      mayReadRuns: this.course.allows.runs,
      destination: this.model.destination,
      checksOnOffer: this.checks.onOffer,
      journalled: this.seat.journal !== undefined && !this.course.holdsJournal,
      journalProblem: this.journalProblem(),
      traceVersion: this.traceVersion,
    };
  }

  act(action: Action): Problem {
    if (this.closedBook && action.kind === "reveal") return bookIsClosed;
    return this.session.act(action) ?? null;
  }

  add(event: LearningEvent): void {
    this.record({ ...event, time: systemClock.now() });
    this.around.changed();
  }

  /** Notes a place that shows the tutor's words, and that a closed book cannot clear. */
  noteSurface(surface: string): void {
    const matters = this.session.record.phase !== "ended" && !this.story.checkpoint?.ending;
    if (matters && !this.story.otherSurfaces.includes(surface))
      this.add({ type: "other-surface", surface });
  }

  edited(uri: string, text: string): void {
    const path = this.session.parts.files.pathOf(uri);
    if (path === undefined || this.session.record.phase === "ended") return;
    this.session.edit(path, text);
    void this.refreshSoon();
  }

  moved(from: string, to: Place | undefined): void {
    const path = this.related.move(from, to);
    if (!to || !path) return;
    this.edited(to.uri, this.around.openText(to.uri) ?? this.session.parts.files.textOf(path));
    // At once, so that a course which it has entered has its say before the next look.
    void this.refresh();
  }

  useNotebook(notebook: NotebookContext): void {
    if (JSON.stringify(notebook) === JSON.stringify(this.seat.notebook)) return;
    this.seat.notebook = notebook;
    this.checks.rerun();
    void this.refreshSoon();
  }

  /** New settings, or new rules, take effect in mid-task. */
  reconfigure(): void {
    if (this.session.record.phase === "ended") return;
    const { model, journal } = this.settings;
    if (!journal) this.closeJournal();
    this.seat.journal?.hold(this.course.holdsJournal);
    this.noteAssignment();
    if (this.model.choose(model)) this.session.useModel(this.model.current);
    this.session.assessor.plan();
  }

  /** Leaves the session as it is, so that it can be restored. */
  async dispose(): Promise<void> {
    this.session.interrupt();
    this.checkpoint.interrupt();
    this.closeJournal();
    await this.model.dispose();
  }

  private journalProblem(): string | undefined {
    const { journal } = this.seat;
    if (journal && this.course.holdsJournal)
      return "Your work from here on is journalled only if the course file is corrected before this session ends.";
    return (
      journal?.problem &&
      `The journal cannot be written: ${journal.problem}. Tutoring goes on, and the journal catches up once it can.`
    );
  }

  /** Not only at the start, when a mistake in the course file may have hidden these. */
  private noteAssignment(): void {
    const { name, assignment } = this.course;
    if (name !== undefined && name !== this.courseName) this.add({ type: "course", name });
    this.courseName = name;
    const lesson = assignment.lesson ?? this.seat.exercise?.lesson;
    if (lesson && !this.story.lesson) this.add({ type: "lesson", lesson });
  }

  private closeJournal(): void {
    this.seat.journal?.close();
    this.seat.journal = undefined;
  }

  private record(event: JournalEvent): void {
    const leaves = event.type === "reopened" || event.type === "ended";
    if (leaves && isRunning(this.story.checkpoint)) this.checkpoint.finish();
    else if (leaves) this.checkpoint.interrupt();
    this.seat.journal?.append(event);
    addToStory(this.story, event);
    this.course.onEvent(event);
    if (event.type === "call" || "call" in event || event.type.startsWith("checkpoint"))
      this.traceVersion += 1;
    if (event.type === "call") this.model.locate();
    if (["task", "resumed", "completed"].includes(event.type)) void this.refreshSoon();
    if (event.type === "task" || event.type === "lesson") void this.lookBackSoon();
    if (event.type === "ended") void this.dispose();
  }

  private async refresh(): Promise<void> {
    if (await this.course.refresh()) {
      this.reconfigure();
      await this.checks.followCourse();
    }
    if (this.session.record.phase !== "active") return;
    await this.related.refresh();
    await this.checks.lookForOffers();
    this.around.changed();
  }

  /** A hand-in or a report's period may leave the earlier session out, so this one must say it. */
  private async lookBack(): Promise<void> {
    const { story } = this;
    const { task } = story;
    const earlier = this.seat.journal ? await this.around.earlierStories(story) : [];
    if (story.task === task && earlier.some(({ debriefed }) => debriefed))
      this.add({ type: "approach-seen-earlier" });
  }

  private subject(): CheckSubject {
    const { files } = this.session.parts;
    const { project, notebook } = this.seat;
    return {
      root: project.root,
      directory: project.directory,
      path: files.main.path,
      language: files.main.language,
      task: this.session.record.task?.text ?? "",
      buffers: Object.fromEntries(files.identities.map(({ path }) => [path, files.textOf(path)])),
      notebook: notebook && { prelude: notebook.prelude, below: notebook.below },
    };
  }
}
