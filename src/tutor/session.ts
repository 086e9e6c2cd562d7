import { refusalOf, type Action } from "./actions";
import { CheckLoop } from "./completion/checkLoop";
import type { CheckResult, RunChecks } from "./completion/checkReport";
import { completionOf, type CompletionBasis } from "./completion/completionOf";
import { Debrief } from "./completion/debrief";
import { asksSomething, controlIn } from "./dialogue/learnerIntent";
import { setPlan } from "./dialogue/plan";
import { closePrediction, markPrediction, watchAndAsk } from "./dialogue/predictionTurns";
import {
  closeOvertakenQuestion,
  receiveQuestion,
  retireQuestion,
  sayHelpfulPage,
} from "./dialogue/tutorTurns";
import type { Handbook } from "./handbook/handbook";
import { errorPage, helpfulPage } from "./handbook/pagesOnOffer";
import { limits } from "./limits";
import { lowAllowance } from "./model/allowance";
import type { Model } from "./model/model";
import { ModelQueue } from "./model/modelQueue";
import { lendModel, type LentModel } from "./model/sideCalls";
import { Assessor } from "./pacing/assessor";
import { Cancellation } from "./pacing/cancellation";
import { Alarm, type Clock } from "./pacing/clock";
import { Retry } from "./pacing/retry";
import { SteadyClock } from "./pacing/steadyClock";
import type { Preferences } from "./preferences";
import type { RunInput } from "./steps/format";
import { asTyped } from "./steps/inputs";
import type { RecordedRun } from "./steps/run";
import { Stepper, type Recorder } from "./steps/stepper";
import { refuse, type Refusal } from "./refusal";
import { openRules, type TeachingRules } from "./rules";
import { runEvent, type RunResult } from "./runs/runEvent";
import type { EventOf, FileIdentity, Timed } from "./state/events";
import { PrivateNotes } from "./state/privateNotes";
import { unansweredWords, type SessionRecord } from "./state/record";
import type { SessionContext, SessionState } from "./state/sessionContext";
import { SessionFiles, type FileAccess } from "./state/sessionFiles";
import { SessionLog } from "./state/sessionLog";
import { TaskKeeper, type Task, type TaskHost } from "./task/taskKeeper";
import { viewOf, type SessionView } from "./view/sessionView";

export interface SessionPorts {
  clock: Clock;
  /** Undefined when the built-in tutor is the learner's choice. */
  model: Model | undefined;
  preferences(): Preferences;
  handbook(): Handbook;
  /** Absent where no program can be run, as in a replay. */
  recorder?: Recorder;
  /** Absent where there are no files to look in. */
  findTasks?: TaskHost["findTasks"];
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
  task?: Task;
  explore?: boolean;
}

/** The state machine of one tutoring session. It does nothing until `start` or `restore`. */
export class Session {
  /** For work beside the dialogue, such as the checkpoint. */
  readonly lentModel: LentModel;
  private readonly context: SessionContext;
  private readonly checks: CheckLoop;
  private readonly assessor: Assessor;
  private readonly retry: Retry;
  private readonly typingPause: Alarm;
  private readonly task: TaskKeeper;
  private readonly debrief: Debrief;

  /** `earlier` is the journal of a session that is to be restored. */
  constructor(
    private readonly ports: SessionPorts,
    earlier: readonly Timed[] = [],
  ) {
    const clock = new SteadyClock(ports.clock);
    const changed = (): void => ports.onChange();
    const onEvent = (event: Timed): void => {
      ports.onEvent(event);
      changed();
    };
    const log = new SessionLog(ports.clock, onEvent, earlier);
    const shared = {
      log,
      cancellation: new Cancellation(),
      files: new SessionFiles(log),
      rules: () => ports.rules?.() ?? openRules,
    };
    this.context = {
      ...shared,
      clock,
      calls: new ModelQueue(log, clock, changed),
      notes: new PrivateNotes(),
      stepper: new Stepper(shared, ports.recorder),
      preferences: () => ports.preferences(),
      handbook: () => ports.handbook(),
    };
    this.lentModel = lendModel(this.context);
    this.typingPause = new Alarm(clock);
    this.checks = new CheckLoop(this.context, () => this.checksSettled());
    this.assessor = new Assessor(this.context, this.checks, {
      complete: (basis) => this.complete(basis),
      looked: () => void this.completeByChecks(),
      changed,
    });
    this.retry = new Retry(this.context, this.assessor, changed);
    this.debrief = new Debrief(this.context, changed);
    this.task = new TaskKeeper(this.context, {
      startOver: (change) => this.startOver(change),
      findTasks: ports.findTasks,
      changed,
      forgetVerdicts: () => {
        this.assessor.pacer.forgetAssessments();
        this.checks.forgetVerdict();
      },
    });
  }

  start({ id, learner, file, text, line, task, explore }: Opening): void {
    const { log, files } = this.context;
    log.add({ type: "started", session: id, learner, file, mode: explore ? "explore" : "task" });
    files.load(file.path, text, line);
    files.commit();
    this.beginWatching();
    if (!explore) this.task.start(task);
  }

  /** `main` is the task's file as it is now. Other files stay as the journal left them. */
  restore(main: Pick<Opening, "file" | "text" | "line" | "task"> | undefined): void {
    const { files } = this.context;
    if (main && (main.file.uri !== files.main.uri || main.file.path !== files.main.path))
      files.move(files.main.path, main.file);
    if (main) files.load(files.main.path, main.text, main.line);
    this.beginWatching();
    // A recording is not kept, so a prediction on it could no longer be marked.
    if (this.record.question?.turn.prediction) closeOvertakenQuestion(this.context);
    this.task.restore(main?.task);
    const { waiting } = this.record;
    this.checks.isExpected = waiting === "done" && this.record.checks !== undefined;
    if (this.record.phase === "complete") this.answerWhatIsOwed();
    else if (waiting) this.request(waiting);
  }

  get record(): Readonly<SessionRecord> {
    return this.context.log.record;
  }

  get files(): FileAccess {
    return this.context.files;
  }

  /** Whether the task is still being worked on. */
  get isOpen(): boolean {
    return this.record.phase !== "complete" && this.record.phase !== "ended";
  }

  view(): SessionView {
    return viewOf(this.state());
  }

  recordedRun(): RecordedRun | undefined {
    return this.context.stepper.visibleRun();
  }

  edit(path: string, text: string): void {
    if (!this.context.files.edit(path, text)) return;
    this.checks.edited();
    const { pacer } = this.assessor;
    pacer.edited(this.context.clock.now());
    this.typingPause.set(pacer.typingStopsAt, () => this.settle());
    this.ports.onChange();
  }

  /** `verdict` is for a run that is itself a check, such as a course's grader. */
  ran(run: RunResult, verdict?: CheckResult): void {
    const { files, log, clock } = this.context;
    if (this.record.phase !== "active" || files.oversized) return;
    const event = runEvent(run, files.commit(), this.record, clock.wallTime());
    if (!event) return;
    log.add(event);
    this.settle();
    if (verdict) this.checks.accept(verdict);
    if (!this.completeByChecks()) this.assessor.ran(true);
  }

  /** Ends every call to the model that was in use, and asks the new one what is still owed. */
  useModel(model: Model | undefined): void {
    const { busyWith } = this.assessor;
    const { isAnswering } = this.debrief;
    this.interrupt();
    this.assessor.pacer.forgetAssessments();
    void this.context.calls.use(model);
    if (this.record.phase === "inferring") void this.task.propose();
    if (busyWith && busyWith !== "revision") this.assessor.request(busyWith);
    else if (isAnswering) this.debrief.answer();
    this.resumeLooking();
  }

  /** So that a hand-in holds the steps of the check that the code fails now. */
  async recordFailingCheck(signal: AbortSignal): Promise<void> {
    if (this.record.phase === "active" && this.checks.isOn && this.checks.current())
      await this.context.stepper.recordFailingCheck(signal);
  }

  useChecks(runner: RunChecks | undefined): void {
    this.checks.use(runner);
    if (this.record.phase === "active") this.checks.run();
    this.assessor.plan();
  }

  preferencesChanged(): void {
    this.assessor.plan();
  }

  act(action: Action): Refusal | undefined {
    const { log, files } = this.context;
    if (action.kind !== "set-task") this.task.takeCommentIfWaiting();
    const { phase } = this.record;
    const control = action.kind === "reply" ? controlIn(action.text) : undefined;
    // With nothing to resume, "I'm back" is just something that they said.
    const idle = (control === "resume" || control === "not-done") && phase === "active";
    if (control && !idle) return this.act({ kind: control });
    const refusal = refusalOf(action.kind, this.state());
    if (refusal) return refusal;

    switch (action.kind) {
      case "reply":
        return this.reply(action.text.trim());
      case "set-task":
        return this.task.change(action.text.trim());
      case "nudge":
      case "done":
      case "checks":
        this.ask({ kind: action.kind });
        break;
      case "smaller-step":
        this.ask({ kind: "nudge", smaller: true });
        break;
      case "page":
        sayHelpfulPage(this.context);
        break;
      case "watch":
        return this.watch(action.input ?? this.context.stepper.suggestedInput ?? {});
      case "show-me":
        closePrediction("shown", this.context);
        break;
      case "set-plan":
        return setPlan(action.steps, log);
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
        receiveQuestion(action.kind, this.context);
        break;
      case "give-up":
      case "reveal":
        if (this.isOpen) this.complete("gave-up");
        this.debrief.reveal();
        break;
      case "remove-file":
        if (files.identities.findIndex(({ path }) => path === action.path) < 1) break;
        files.remove(action.path, true);
        break;
      case "retry":
        this.retry.start();
        break;
      case "end":
        this.end("learner");
    }
    return undefined;
  }

  end(why: EventOf<"ended">["why"]): void {
    if (this.record.phase === "ended") return;
    this.interrupt();
    if (this.isOpen) this.context.files.commit();
    this.context.log.add({ type: "ended", why });
  }

  /** Stops all work and leaves the journal open to be restored. */
  interrupt(): void {
    this.context.cancellation.cancelAll();
    this.assessor.cancel();
    this.typingPause.clear();
  }

  private state(): SessionState {
    const { calls, clock, files, stepper } = this.context;
    return {
      record: this.record,
      foundTasks: this.task.found,
      rules: this.context.rules(),
      attention: this.context.preferences().attention,
      model: calls.model,
      outage: calls.outage && {
        ...calls.outage,
        until: clock.wallTime(calls.outage.until),
        retrying: this.retry.isUnderWay,
      },
      lowAllowance: lowAllowance(this.context),
      busyWith: this.assessor.busyWith,
      answering: this.isOpen ? this.record.waiting !== undefined : this.debrief.isAnswering,
      handbook: this.context.handbook(),
      errorPage: errorPage(this.context),
      helpfulPage: helpfulPage(this.context),
      stepper: stepper.view(),
      suggestedInput: stepper.suggestedInput,
      recordingObstacle: stepper.obstacle,
      checks: { on: this.checks.isOn, running: this.checks.isRunning },
      reference: this.debrief.reference,
      oversized: files.oversized,
      textOf: (path) => files.textOf(path),
    };
  }

  private beginWatching(): void {
    this.assessor.begin();
    void this.context.calls.use(this.ports.model);
  }

  /** The learner has paused in their typing. */
  private settle(): void {
    const { files } = this.context;
    if (files.oversized) return;
    this.task.takeCommentIfWaiting();
    if (this.record.phase !== "active") return;
    if (this.assessor.pacer.settle(files.snapshot().key)) {
      files.ageDiagnostics();
      this.task.revised();
      if (this.context.stepper.prediction && this.context.stepper.view()?.outdated)
        closeOvertakenQuestion(this.context);
      this.assessor.revised();
    }
    this.checks.run();
    this.assessor.plan();
  }

  private checksSettled(): void {
    if (this.completeByChecks()) return;
    const passed = this.checks.current()?.outcome === "passed";
    // Only the model can say whether the learner's own cases are enough, so it looks at once.
    if (passed) this.assessor.ran(false);
    this.assessor.plan();
  }

  private completeByChecks(): boolean {
    const willRead = this.assessor.busyWith === "done" && this.context.calls.isOpen(true);
    const basis = completionOf(this.record, {
      by: "checks",
      ...this.checks.evidence(),
      messageAboutToBeRead: this.record.unread.length > 0 && willRead,
    });
    if (basis) this.complete(basis);
    return basis !== undefined;
  }

  private complete(basis: CompletionBasis): void {
    this.interrupt();
    this.context.files.commit();
    this.context.log.add({ type: "completed", basis });
    // A message that the built-in tutor answered in an outage may still need a model's care.
    if (this.record.unread.length > 0 && this.context.calls.isOpen(false)) this.debrief.answer();
    else this.answerWhatIsOwed();
  }

  /** The end of the task leaves no question unanswered, and no message unread. */
  private answerWhatIsOwed(): void {
    const words = unansweredWords(this.record);
    const hasUnread = this.record.unread.length > 0;
    if (words !== undefined && (hasUnread || asksSomething(words))) this.debrief.answer();
  }

  private reply(text: string): Refusal | undefined {
    if (text === "") return refuse("bad-input", "Type something first.");
    if (text.length > limits.reply) {
      const tooLong = `A reply can have at most ${limits.reply} characters. The tutor already sees your code.`;
      return refuse("bad-input", tooLong);
    }
    const { stepper, log } = this.context;
    if (stepper.resultOf(text) && stepper.isBare(text)) {
      log.add({ type: "asked", kind: "reply", text, bare: true });
      markPrediction(this.context);
    } else {
      this.ask({ kind: "reply", text });
    }
    return undefined;
  }

  private watch({ call, stdin }: RunInput): Refusal | undefined {
    if ((call ?? "").length + (stdin ?? "").length > limits.runInput)
      return refuse(
        "bad-input",
        `An input can have at most ${limits.runInput} characters. A small one is easier to follow.`,
      );
    const input = { ...(call?.trim() && { call: call.trim() }), ...(stdin && asTyped(stdin)) };
    void watchAndAsk(input, this.context).then(() => this.ports.onChange());
    this.ports.onChange();
    return undefined;
  }

  private ask(asked: Omit<EventOf<"asked">, "type">): void {
    const { kind } = asked;
    const { log } = this.context;
    if (this.assessor.isAnswering(asked)) return;
    if (this.record.phase === "paused") log.add({ type: "resumed" });
    log.add({ type: "asked", ...asked });
    this.checks.isExpected = false;
    // A test may have been corrected, or added, since the checks last ran.
    if (kind === "checks" || kind === "done") this.checks.runAgain();
    else if (this.isOpen) this.checks.run();
    this.request(kind);
    if (kind === "done") this.completeByChecks();
  }

  private request(kind: EventOf<"asked">["kind"]): void {
    if (this.record.phase === "complete") this.debrief.answer();
    else this.assessor.request(kind);
  }

  private resume(): void {
    const { phase } = this.record;
    if (phase !== "paused" && phase !== "complete") return;
    this.interrupt();
    this.debrief.putAway();
    this.context.log.add({ type: phase === "paused" ? "resumed" : "reopened" });
    if (unansweredWords(this.record) !== undefined) this.assessor.request("reply");
    this.resumeLooking();
  }

  /** Picks up revisions that no look has seen through. */
  private resumeLooking(): void {
    this.assessor.pacer.reconsider(this.context.clock.now());
    this.typingPause.set(this.assessor.pacer.typingStopsAt, () => this.settle());
  }

  private startOver(changeTask: () => void): void {
    const { waiting } = this.record;
    this.interrupt();
    retireQuestion(this.context, this.context.files.snapshot(), true);
    changeTask();
    if (waiting) this.assessor.request(waiting);
    this.resumeLooking();
  }
}
