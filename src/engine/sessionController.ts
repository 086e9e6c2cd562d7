import pDebounce from "p-debounce";
import { commandFromRoot, type FoundExercise } from "../library/exercises/findExercise";
import type { GeneratedCases } from "../checks/generatedCases";
import type { CheckSubject } from "../checks/subject";
import type { JournalWriter } from "../journal/journalWriter";
import type { SessionOutline } from "../journal/outline";
import { Checkpoint } from "../learning/checkpoint/checkpoint";
import { isBookClosed } from "../learning/checkpoint/state";
import { checkpointView } from "../learning/checkpoint/view";
import { isTutorEvent, type JournalEvent, type LearningEvent } from "../learning/events";
import { addToHistory, historyOf, type SessionHistory } from "../learning/sessionHistory";
import { loadHandbook, type LoadedHandbook } from "../library/handbook/loadHandbook";
import type { NotebookContext, OpenTab, Place, Settings } from "../protocol/messages";
import type { Action, EditorRelay, View } from "../protocol/methods";
import { systemClock } from "../system/systemClock";
import { controlIn } from "../tutor/dialogue/learnerIntent";
import { bookIsClosed, refuse, type Refusal } from "../tutor/refusal";
import { Session } from "../tutor/session";
import { ChosenModel } from "./chosenModel";
import { baseOf, type Project } from "./project";
import { RelatedFiles } from "./relatedFiles";
import { sessionRecorder, testTexts } from "./sessionRecorder";
import { SessionChecks } from "./sessionChecks";
import { findTasks } from "./task/findTasks";
import { Invitation } from "./course/invitation";
import type { SessionCourse } from "./course/sessionCourse";

/** What outlives any one tutoring session. */
export interface HostServices {
  settings(): Settings;
  /** The text of a document that the editor is syncing. */
  openText(uri: string): string | undefined;
  changed(): void;
  /** Why a journal is behind, whichever session it belongs to. */
  storageProblem(): string | undefined;
  /** The learner's other sessions on the same task. */
  earlierHistories(history: SessionHistory): Promise<SessionHistory[]>;
  earlierSessions(): Promise<SessionOutline[]>;
  relay?: EditorRelay;
  generated: GeneratedCases;
}

/** What was found out about the task's file before its session opened. */
export interface SessionSetup {
  project: Project;
  course: SessionCourse;
  pages: LoadedHandbook;
  exercise?: FoundExercise;
  notebook?: NotebookContext;
  tabs?: OpenTab[];
  journal: JournalWriter;
  /** The journal so far, for a session that is being restored. */
  earlier?: JournalEvent[];
  /** Why some of the task's earlier work is not here. */
  missing?: string;
}

/** Shorter than a pause in typing, so that a new import is in the packet that the pause sends. */
const refreshMs = 1_000;

/** One tutoring session, wired to its model, its journal, its course and the files on disk. */
export class SessionController {
  readonly session: Session;
  readonly history: SessionHistory;
  readonly checkpoint: Checkpoint;
  readonly checks: SessionChecks;
  readonly related: RelatedFiles;
  readonly course: SessionCourse;
  readonly invitation: Invitation;
  private readonly model: ChosenModel;
  private traceVersion = 0;
  private isDisposed = false;
  /** As the journal last gave it. */
  private notedCourse: string;
  private readonly refreshSoon = pDebounce(() => this.refresh(), refreshMs);
  private readonly noteEarlierReferenceSoon = pDebounce(
    () => this.noteEarlierReference(),
    refreshMs,
  );

  constructor(
    private readonly setup: SessionSetup,
    private readonly services: HostServices,
  ) {
    const { course, earlier = [] } = setup;
    const changed = (): void => services.changed();
    this.course = course;
    this.history = historyOf(earlier);
    const noted = earlier.findLast((event) => event.type === "course");
    this.notedCourse = JSON.stringify([noted?.name, noted?.entry]);
    this.model = new ChosenModel(this.settings.model, services.relay);
    const recorder = sessionRecorder(
      () => this.subject(),
      () => this.settings,
    );
    this.session = new Session(
      {
        clock: systemClock,
        model: this.model.current,
        preferences: () => this.settings.preferences,
        rules: () => course.rules,
        handbook: () => setup.pages.handbook,
        recorder,
        findTasks: (file) => findTasks(file, setup),
        onEvent: (event) => this.record(event),
        onChange: changed,
      },
      // A session that comes back is as it was before it was left.
      earlier.filter(isTutorEvent).filter(({ type }) => type !== "ended"),
    );
    this.checkpoint = new Checkpoint({
      model: this.session.lentModel,
      history: this.history,
      isComplete: () => this.session.record.phase === "complete",
      rules: () => course.rules,
      recorder,
      testTexts: () => testTexts(this.subject()),
      handbook: () => setup.pages.handbook,
      earlierHistories: () => services.earlierHistories(this.history),
      add: (event) => this.add(event),
      onChange: changed,
    });
    this.related = new RelatedFiles(
      this.session,
      setup,
      (uri) => services.openText(uri),
      () => services.earlierSessions(),
    );
    this.checks = new SessionChecks(this.session, services.generated, {
      subject: () => this.subject(),
      settings: () => this.settings,
      givenCommand: () =>
        course.assignment.command ?? commandFromRoot(setup.exercise, this.subject().path),
      courseCommand: () => course.assignment.command,
      mayGenerate: () => course.allows.generatedCases,
      noteApproval: (approval) => this.add({ type: "checks-approved", approval }),
    });
    this.invitation = new Invitation({
      session: this.session,
      course,
      checks: this.checks,
      settings: () => services.settings(),
      reconfigure: () => this.reconfigure(),
    });
  }

  /** Called once. `begin` starts or restores the session, now that all is wired to hear it. */
  open(begin: (session: Session) => void): void {
    const { setup, course } = this;
    this.applyJournalRules();
    begin(this.session);
    this.noteAssignment();
    const ports = {
      add: (event: LearningEvent) => this.add(event),
      changed: () => this.services.changed(),
    };
    course.attach(ports, setup.earlier ?? []);
    setup.earlier = undefined;
    void this.refresh();
  }

  /** The learner's settings, as the course has tightened them. */
  get settings(): Settings {
    return this.course.restrict(this.services.settings());
  }

  get base(): string | undefined {
    return baseOf(this.setup.project);
  }

  get closedBook(): boolean {
    return isBookClosed(this.history.checkpoint);
  }

  view(): View {
    const { session, closedBook } = this;
    const hasModel = session.lentModel.state() === "ready";
    const view = session.view();
    const course = this.course.view(this.services.settings());
    const offersCheckpoint = session.record.phase === "complete";
    return {
      ...view,
      actions: view.actions.filter((kind) => !this.checkpointRefusal(kind)),
      // Behind a closed book these are never sent, so no surface has anything to hide.
      ...(closedBook && {
        dialogue: [],
        pages: {},
        plan: [],
        stepper: undefined,
        reference: undefined,
        canReveal: false,
        closedBook,
      }),
      checkpoint: offersCheckpoint
        ? checkpointView(this.checkpoint, this.history, hasModel)
        : undefined,
      course: course && {
        ...course,
        invitation: this.invitation.view(view),
        problems: [...course.problems, ...this.setup.pages.problems],
      },
      mayReadRuns: this.course.allows.runs,
      destination: this.model.destination,
      succession:
        view.phase === "active" && !view.outage ? this.model.announceSuccession() : undefined,
      checksOnOffer: this.checks.onOffer,
      journalled: this.setup.journal.mayWrite,
      journalProblem: this.journalProblem(),
      endedBecause: session.record.endedBecause,
      traceVersion: this.traceVersion,
    };
  }

  act(action: Action): Refusal | undefined {
    const kind = (action.kind === "reply" && controlIn(action.text)) || action.kind;
    return this.checkpointRefusal(kind) ?? this.session.act(action);
  }

  add(event: LearningEvent): void {
    this.record({ ...event, time: systemClock.now() });
    this.services.changed();
  }

  /** Notes a place that shows the tutor's words, and that a closed book cannot clear. */
  noteSurface(surface: string): void {
    const matters = this.session.record.phase !== "ended" && !this.history.checkpoint?.ending;
    if (matters && !this.history.otherSurfaces.includes(surface))
      this.add({ type: "other-surface", surface });
  }

  edited(uri: string, text: string): void {
    const path = this.session.files.pathOf(uri);
    if (path === undefined || this.session.record.phase === "ended") return;
    this.session.edit(path, text);
    void this.refreshSoon();
  }

  moved(from: string, to: Place | undefined): void {
    const path = this.related.move(from, to);
    if (!to || !path) return;
    this.edited(to.uri, this.services.openText(to.uri) ?? this.session.files.textOf(path));
    // At once, so that a course which it has entered has its say before the next look.
    void this.refresh();
  }

  useNotebook(notebook: NotebookContext): void {
    if (JSON.stringify(notebook) === JSON.stringify(this.setup.notebook)) return;
    this.setup.notebook = notebook;
    this.checks.rerun();
    void this.refreshSoon();
  }

  /** New settings, or new rules, take effect in mid-task. */
  reconfigure(): void {
    if (this.isDisposed) return;
    const { model } = this.settings;
    this.applyJournalRules();
    this.noteAssignment();
    if (this.model.choose(model)) this.session.useModel(this.model.current);
    this.session.preferencesChanged();
  }

  /** Leaves the session as it is, so that it can be restored. */
  async dispose(): Promise<void> {
    this.isDisposed = true;
    this.session.interrupt();
    this.setup.journal.close();
    await this.model.dispose();
  }

  private checkpointRefusal(kind: Action["kind"]): Refusal | undefined {
    if (this.closedBook && ["reveal", "give-up", "reply", "watch"].includes(kind))
      return bookIsClosed;
    // The tutor explains freely by now, and would answer the checkpoint's own questions.
    return kind === "reply" && (this.checkpoint.isUnderWay || this.checkpoint.isBusy)
      ? refuse("busy", "Finish or skip the checkpoint first. Then ask whatever you like.")
      : undefined;
  }

  /** The file's language, or the course's own pages, may have changed. */
  private async reloadHandbook(): Promise<void> {
    this.setup.pages = await loadHandbook(this.session.files.main.language, this.course.handbook);
    this.services.changed();
  }

  private journalProblem(): string | undefined {
    const { journal, missing } = this.setup;
    const hasEnded = this.session.record.phase === "ended";
    const cause = this.services.storageProblem();
    if (cause)
      return `The journal cannot be written: ${cause}. ${hasEnded ? "" : "Tutoring goes on. "}Your latest work waits in memory and is saved once it can be, unless you close this window first.`;
    if (hasEnded) return undefined;
    if (journal.isOn && this.course.holdsJournal)
      return "Your work from here on is journalled only if the course file is corrected before this session ends.";
    return journal.hasOverflowed
      ? "The journal could not be written for so long that it lacks some of your code and results. Your conversation is whole."
      : missing;
  }

  /** Not only at the start, when a mistake in the course file may have hidden these. */
  private noteAssignment(): void {
    const { name, entry, assignment } = this.course;
    const noted = JSON.stringify([name, entry]);
    if (name !== undefined && noted !== this.notedCourse) this.add({ type: "course", name, entry });
    this.notedCourse = noted;
    const lesson = assignment.lesson ?? this.setup.exercise?.lesson;
    if (lesson && !this.history.lesson) this.add({ type: "lesson", lesson });
  }

  private applyJournalRules(): void {
    if (!this.settings.journal) this.setup.journal.stop();
    this.setup.journal.hold(this.course.holdsJournal);
  }

  private record(event: JournalEvent): void {
    const leaves = event.type === "reopened" || event.type === "ended";
    if (leaves && this.checkpoint.isUnderWay) this.checkpoint.finish();
    if (!this.isDisposed) this.setup.journal.append(event);
    addToHistory(this.history, event);
    this.course.onEvent(event);
    if (event.type === "call" || "call" in event || event.type.startsWith("checkpoint"))
      this.traceVersion += 1;
    if (event.type === "call") this.model.locate();
    if (["task", "resumed", "completed"].includes(event.type)) void this.refreshSoon();
    if (event.type === "task" || event.type === "lesson") void this.noteEarlierReferenceSoon();
    if (event.type === "file-moved") void this.reloadHandbook();
    if (event.type === "ended") void this.dispose();
  }

  /** Rereads the course and the files on disk. */
  async refresh(): Promise<void> {
    if (!this.isDisposed && (await this.course.refresh())) {
      this.reconfigure();
      await this.checks.followCourse();
      await this.reloadHandbook();
    }
    const { phase } = this.session.record;
    // A finished task's files are read too, since its completion holds only while they stay the same.
    if (this.isDisposed || (phase !== "active" && phase !== "complete")) return;
    await this.related.refresh();
    if (phase === "active") await this.checks.lookForOffers();
    this.services.changed();
  }

  /** A hand-in or a report's period may leave the earlier session out, so this one must say it. */
  private async noteEarlierReference(): Promise<void> {
    const { history } = this;
    const { task } = history;
    const earlier = this.setup.journal.isOn ? await this.services.earlierHistories(history) : [];
    if (history.task === task && earlier.some(({ debriefed }) => debriefed))
      this.add({ type: "approach-seen-earlier" });
  }

  private subject(): CheckSubject {
    const { files } = this.session;
    const { project, notebook } = this.setup;
    const { trusted, pythons } = this.settings;
    return {
      root: project.root,
      directory: project.directory,
      path: files.main.path,
      language: files.main.language,
      task: this.session.record.task?.text ?? "",
      buffers: Object.fromEntries(files.identities.map(({ path }) => [path, files.textOf(path)])),
      notebook: notebook && { ...notebook, below: notebook.below },
      python: trusted ? pythons?.[project.root ?? ""] : undefined,
    };
  }
}
