import type { Action } from "./actions";
import { Assessor } from "./assessor";
import { CheckLoop } from "./checkLoop";
import type { CheckResult, RunChecks } from "./checks";
import { Alarm, type Clock } from "./clock";
import type { EventOf, FileIdentity, Timed } from "./events";
import { limits, tooLarge } from "./limits";
import type { Model, ModelResult } from "./model";
import { ModelLine } from "./modelLine";
import type { Parts } from "./parts";
import { controlIn } from "./plainWords";
import type { Preferences } from "./preferences";
import { PrivateNotes } from "./privateNotes";
import { unansweredWords, type SessionRecord } from "./record";
import { whyNoReference, writeReference, type ReferenceState } from "./reference";
import { openRules, type TeachingRules } from "./rules";
import { runEvent, type RunResult } from "./runEvent";
import { SessionFiles } from "./sessionFiles";
import { SessionLog } from "./sessionLog";
import { askForCases, inferTask, type CasesRequest } from "./sideCalls";
import { clip } from "./text/clip";
import { findTaskComments, taskCommentAt } from "./text/taskComment";
import { closeOvertakenQuestion, receiveQuestion, retireQuestion } from "./voice";

export interface SessionPorts {
  clock: Clock;
  /** Undefined when the built-in tutor is the learner's choice. */
  model: Model | undefined;
  preferences(): Preferences;
  /** A course's rules. Without a course there are none. */
  rules?(): TeachingRules;
  onEvent(event: Timed): void;
  /** Something that a surface shows may have changed. */
  onChange(): void;
}

export interface Opening {
  id: string;
  learner?: string;
  file: FileIdentity;
  text: string;
  /** The caret's line, counted from 1. */
  line?: number;
  /** Used unless a task comment outranks it. */
  task?: Omit<EventOf<"task">, "type">;
  explore?: boolean;
}

/** The state machine of one tutoring session. Every surface drives the tutor through this. */
export class Session {
  readonly parts: Parts;
  readonly checks: CheckLoop;
  readonly assessor: Assessor;
  reference: ReferenceState | undefined;
  private readonly typingPause: Alarm;
  private sideCall = new AbortController();
  private taskComment: string | undefined;

  static start(opening: Opening, ports: SessionPorts): Session {
    const { id, learner, file, text, line, task, explore } = opening;
    const session = new Session(ports, [], ({ log, files }) => {
      log.add({ type: "started", session: id, learner, file, mode: explore ? "explore" : "task" });
      files.load(file.path, text, line);
      files.commit();
    });
    const comment = session.taskComment;
    if (explore) return session;
    if (comment) session.setTask(comment, "comment");
    else if (task?.text.trim()) session.setTask(task.text, task.source);
    else void session.proposeTask();
    return session;
  }

  /** `main` is the task's file as it is now. Other files stay as the journal left them. */
  static restore(
    events: Timed[],
    main: { file: FileIdentity; text: string } | undefined,
    ports: SessionPorts,
  ): Session {
    const session = new Session(ports, events, ({ files }) => {
      if (!main) return;
      if (main.file.uri !== files.main.uri) files.move(files.main.path, main.file);
      files.load(files.main.path, main.text);
    });
    const { phase, waiting, task } = session.record;
    // The comment may have been rewritten while nothing was watching.
    if (session.isOpen && task?.source === "comment") session.followTaskComment();
    if (phase === "inferring") void session.proposeTask();
    if (waiting) session.assessor.request(waiting);
    return session;
  }

  private constructor(
    private readonly ports: SessionPorts,
    earlier: Timed[],
    loadFiles: (parts: Parts) => void,
  ) {
    const { clock } = ports;
    const changed = (): void => ports.onChange();
    const onEvent = (event: Timed): void => {
      ports.onEvent(event);
      changed();
    };
    const log = new SessionLog(clock, onEvent, earlier);
    const line = new ModelLine(ports.model, log, clock, changed);
    const rules = (): TeachingRules => ports.rules?.() ?? openRules;
    this.parts = {
      clock,
      log,
      line,
      rules,
      files: new SessionFiles(log),
      notes: new PrivateNotes(),
    };
    loadFiles(this.parts);
    this.taskComment = this.readTaskComment();
    this.typingPause = new Alarm(clock);
    this.checks = new CheckLoop(this.parts, () => this.checksSettled());
    this.assessor = new Assessor(this.parts, this.checks, {
      preferences: () => ports.preferences(),
      complete: (basis) => this.complete(basis),
      looked: () => void this.completeByChecks(),
      changed,
    });
    void line.use(ports.model);
  }

  get record(): SessionRecord {
    return this.parts.log.record;
  }

  /** Whether the task is still being worked on. */
  get isOpen(): boolean {
    return this.record.phase !== "complete" && this.record.phase !== "ended";
  }

  edit(path: string, text: string): void {
    if (!this.parts.files.edit(path, text)) return;
    const { pacer } = this.assessor;
    pacer.edited(this.parts.clock.now());
    this.typingPause.set(pacer.typingStopsAt, () => this.settle());
    this.ports.onChange();
  }

  join(file: FileIdentity, text: string): void {
    this.parts.log.add({ type: "file-joined", file });
    this.parts.files.load(file.path, text);
  }

  /** `verdict` is for a run that is itself a check, such as a course's grader. */
  ran(run: RunResult, verdict?: CheckResult): void {
    if (this.record.phase !== "active" || this.parts.files.oversized) return;
    const event = runEvent(run, this.parts.files.commit(), this.record, this.parts.clock.now());
    if (!event) return;
    this.parts.log.add(event);
    this.settle();
    if (verdict) this.checks.accept(verdict);
    if (!this.completeByChecks()) this.assessor.ran(true);
  }

  useModel(model: Model | undefined): void {
    const { busyWith } = this.assessor;
    this.interrupt();
    this.assessor.pacer.forgetAssessments();
    void this.parts.line.use(model);
    if (this.record.phase === "inferring") void this.proposeTask();
    if (busyWith && busyWith !== "revision") this.assessor.request(busyWith);
    this.carryOn();
  }

  useChecks(runner: RunChecks | undefined): void {
    this.checks.use(runner);
    if (this.record.phase === "active") this.checks.run();
    this.assessor.plan();
  }

  /** The model, for writing cases. Its calls queue, are traced and are cancelled like any other. */
  lendModel(): { signal: AbortSignal; ask: (request: CasesRequest) => Promise<ModelResult> } {
    const { signal } = this.sideCall;
    return { signal, ask: (request) => askForCases(request, this.parts, signal) };
  }

  /** Returns why, when the action cannot be taken. */
  act(action: Action): string | undefined {
    const { log, files } = this.parts;
    const { phase } = this.record;
    if (phase === "ended") return "This tutoring session has ended. Start a new one.";
    switch (action.kind) {
      case "reply":
        return this.reply(action.text.trim());
      case "nudge":
      case "done":
      case "checks":
        return this.ask(action.kind);
      case "set-task":
        return this.changeTask(action.text.trim());
      case "pause":
        if (phase !== "active") break;
        this.interrupt();
        log.add({ type: "paused" });
        break;
      case "resume":
      case "not-done":
        this.resume();
        break;
      case "helpful":
      case "not-now":
      case "dismiss":
        return receiveQuestion(action.kind, this.parts);
      case "give-up":
      case "reveal":
        return this.reveal(action.kind === "give-up");
      case "remove-file":
        if (files.identities.findIndex(({ path }) => path === action.path) < 1) break;
        files.remove(action.path, true);
        break;
      case "retry":
        this.useModel(this.parts.line.model);
        break;
      case "end":
        this.end("learner");
    }
    return undefined;
  }

  end(why: EventOf<"ended">["why"]): void {
    if (this.record.phase === "ended") return;
    this.interrupt();
    if (this.isOpen) this.parts.files.commit();
    this.parts.log.add({ type: "ended", why });
  }

  /** Stops all work and leaves the journal open to be restored. */
  interrupt(): void {
    this.assessor.cancel();
    this.checks.cancel();
    this.typingPause.clear();
    this.sideCall.abort();
    this.sideCall = new AbortController();
    if (this.reference?.state !== "shown") this.reference = undefined;
  }

  private settle(): void {
    if (this.record.phase !== "active" || this.parts.files.oversized) return;
    const { files } = this.parts;
    if (this.assessor.pacer.settle(files.snapshot().key)) {
      files.ageDiagnostics();
      const comment = this.readTaskComment();
      const rewritten = comment !== this.taskComment && this.record.mode === "task";
      this.taskComment = comment;
      if (rewritten) this.followTaskComment();
      this.assessor.revised();
    }
    this.checks.run();
    this.assessor.plan();
  }

  /** This is typing, so unlike another change of task it cancels no call and clears no obstacle. */
  private followTaskComment(): void {
    const comment = this.taskComment && clip(this.taskComment, limits.task);
    if (!comment || comment === this.record.task?.text) return;
    closeOvertakenQuestion(this.parts);
    this.noteTask(comment, "comment");
  }

  private checksSettled(): void {
    if (this.completeByChecks()) return;
    const passed = this.checks.current()?.outcome === "passed";
    // Only the model can say whether the learner's own cases are enough, so it looks at once.
    if (passed) this.assessor.ran(false);
    this.assessor.plan();
  }

  private completeByChecks(): boolean {
    const report = this.checks.current();
    const { mode, phase, disputedCompletion, waiting, unread } = this.record;
    if (report?.outcome !== "passed" || mode === "explore" || phase !== "active") return false;
    // What the learner wrote is read and answered first.
    const aboutToBeRead = unread && this.assessor.busyWith === "done";
    if (waiting === "reply" || (aboutToBeRead && this.parts.line.isOpen(true))) return false;
    if (!report.conclusive && report.source !== "generated") return false;
    const basis = report.conclusive ? "verified" : "generated-checks";
    if (disputedCompletion === basis && waiting !== "done") return false;
    this.complete(basis);
    return true;
  }

  private complete(basis: EventOf<"completed">["basis"]): void {
    this.interrupt();
    this.parts.files.commit();
    this.parts.log.add({ type: "completed", basis });
  }

  private reply(text: string): string | undefined {
    if (text === "") return "Type something first.";
    if (text.length > limits.reply) {
      return `A reply can have at most ${limits.reply} characters. The tutor already sees your code.`;
    }
    const control = controlIn(text);
    // With nothing to resume, "I'm back" is just something that they said.
    const idle = (control === "resume" || control === "not-done") && this.record.phase === "active";
    return control && !idle ? this.act({ kind: control }) : this.ask("reply", text);
  }

  private ask(kind: "nudge" | "reply" | "done" | "checks", text?: string): string | undefined {
    const { phase, mode } = this.record;
    const { oversized } = this.parts.files;
    if (phase === "complete") return "This task is complete. Choose “I'm not done” to carry on.";
    if (phase !== "active" && phase !== "paused") return "Confirm the task first.";
    if (oversized) return tooLarge(oversized.path);
    if (kind === "done" && mode === "explore") return "There is no task to finish while exploring.";
    if (kind === "checks" && !this.checks.isOn) return "No checks are on. Choose “Set up checks”.";

    if (phase === "paused") this.parts.log.add({ type: "resumed" });
    this.parts.log.add({ type: "asked", kind, text });
    // A test may have been corrected since the checks last ran.
    this.checks.run(kind === "checks" || kind === "done");
    this.assessor.request(kind);
    if (kind === "done") this.completeByChecks();
    return undefined;
  }

  private resume(): void {
    const { phase } = this.record;
    if (phase !== "paused" && phase !== "complete") return;
    this.interrupt();
    this.reference = undefined;
    this.parts.log.add({ type: phase === "paused" ? "resumed" : "reopened" });
    if (unansweredWords(this.record) !== undefined) this.assessor.request("reply");
    this.carryOn();
  }

  /** Picks up revisions that no look has seen through. */
  private carryOn(): void {
    this.assessor.pacer.reconsider(this.parts.clock.now());
    this.typingPause.set(this.assessor.pacer.typingStopsAt, () => this.settle());
  }

  private changeTask(text: string): string | undefined {
    if (!this.isOpen) return "This task is complete. Start a new tutoring session for another.";
    if (text === "") return "Describe the task in a sentence or two.";
    if (text.length > limits.task) return `A task can have at most ${limits.task} characters.`;
    this.setTask(text, text === this.record.proposal ? "inferred" : "given");
    return undefined;
  }

  private setTask(text: string, source: EventOf<"task">["source"]): void {
    const { waiting } = this.record;
    this.interrupt();
    retireQuestion(this.parts, this.parts.files.snapshot(), true);
    this.noteTask(text, source);
    if (waiting) this.assessor.request(waiting);
    this.carryOn();
  }

  private noteTask(text: string, source: EventOf<"task">["source"]): void {
    this.assessor.pacer.forgetAssessments();
    this.parts.log.add({ type: "task", text: clip(text.trim(), limits.task), source });
    this.checks.forgetVerdict();
  }

  private async proposeTask(): Promise<void> {
    const { signal } = this.sideCall;
    const text = await inferTask(this.parts, signal);
    if (!signal.aborted) this.parts.log.add({ type: "task-proposed", text: text ?? null });
  }

  private reveal(givingUp: boolean): string | undefined {
    const problem = whyNoReference(this.parts);
    if (problem) return problem;
    if (this.isOpen && !givingUp) return "An approach is shown only once the task has ended.";
    if (this.isOpen) this.complete("gave-up");
    if (this.reference && this.reference.state !== "failed") return undefined;

    const { signal } = this.sideCall;
    this.reference = { state: "writing" };
    this.ports.onChange();
    void writeReference(this.parts, signal).then((reference) => {
      if (!signal.aborted) this.reference = reference;
      this.ports.onChange();
    });
    return undefined;
  }

  private readTaskComment(): string | undefined {
    const [main] = this.parts.files.snapshot().files;
    if (!main) return undefined;
    // Of several tasks in a file, the chosen one holds for as long as it stands unchanged.
    const chosen = this.taskComment ?? this.record.task?.text;
    const stands = findTaskComments(main.text).some(({ text }) => text === chosen);
    return stands ? chosen : taskCommentAt(main.text, main.focusLine)?.text;
  }
}
