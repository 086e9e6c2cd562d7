import { replies } from "../builtin/questions";
import type { CheckLoop } from "../completion/checkLoop";
import { completionOf, type CompletionBasis } from "../completion/completionOf";
import type { Job } from "./cancellation";
import { Alarm } from "./clock";
import { consult, type Advice } from "../dialogue/consult";
import { showsPlainHarm } from "../dialogue/care";
import { markPrediction } from "../dialogue/predictionTurns";
import { wordsSaid } from "../dialogue/turnText";
import { lowAllowance } from "../model/allowance";
import type { Situation } from "../model/decide";
import { isRequest, type EventOf, type Trigger } from "../state/events";
import type { ModelFailure } from "../model/model";
import { Pacer, type Revision } from "./pacer";
import type { Preferences } from "../preferences";
import type { SessionContext } from "../state/sessionContext";
import { hasFailed, unansweredWords } from "../state/record";
import { persistentError, type Snapshot } from "../state/sessionFiles";
import { isMidStatement } from "../source/midStatement";
import {
  isStale,
  questionReworked,
  retireQuestion,
  sayAdvice,
  sayBuiltin,
  sayFixed,
} from "../dialogue/tutorTurns";

export interface AssessorHost {
  complete(basis: CompletionBasis): void;
  changed(): void;
  /** A look is over, so what had to wait for it may go ahead. */
  looked(): void;
}

/** A learner who keeps typing over the answer to a nudge gets a built-in question in the end. */
const attemptsPerRequest = 3;

/** One of these does not yet mean that there is no model. */
const passingFailures = new Set<ModelFailure["kind"]>([
  "malformed",
  "oversized",
  "refused",
  "timeout",
  "rate-limit",
  "unavailable",
]);

/** Runs one assessment at a time: requests first, then runs, then revisions as the pacer allows. */
export class Assessor {
  readonly pacer = new Pacer();
  private job: (Job & { trigger: Trigger; sees: string }) | undefined;
  private queued: Trigger | undefined;
  private readonly alarm: Alarm;
  /** The files as the model last saw them. */
  private lastSeen: Snapshot["files"] = [];
  private ranOn: string | undefined;
  /** The last look, if the model failed to take it. */
  private missed: { trigger: Trigger; key: string; repeating?: boolean } | undefined;

  constructor(
    private readonly context: SessionContext,
    private readonly checks: CheckLoop,
    private readonly host: AssessorHost,
  ) {
    this.alarm = new Alarm(context.clock);
  }

  /** What the model is looking at, or is about to. */
  get busyWith(): Trigger | undefined {
    return this.job?.trigger ?? this.queued;
  }

  get isRepeating(): boolean {
    return this.missed?.repeating === true;
  }

  /** Whether the answer that is on its way serves this request too, so that it need not start over. */
  isAnswering({ kind, smaller }: Pick<EventOf<"asked">, "kind" | "smaller">): boolean {
    const { log, files } = this.context;
    const { waiting, wantsSmallerStep } = log.record;
    if (!waiting || waiting !== this.busyWith) return false;
    if (kind === "nudge")
      return (waiting === "nudge" || waiting === "reply") && (!smaller || !!wantsSmallerStep);
    const sameWork = this.job?.sees === files.snapshot().key + this.evidence();
    return kind === "done" && waiting === "done" && sameWork;
  }

  /** Returns whether there was such a look, at the code as it stands. */
  repeatMissedLook(): boolean {
    const { missed } = this;
    const { log, files } = this.context;
    if (log.record.phase !== "active" || files.oversized) return false;
    if (missed?.key !== files.snapshot().key) return false;
    this.missed = { ...missed, repeating: true };
    this.queued = missed.trigger;
    this.plan();
    return true;
  }

  begin(): void {
    const { files, key } = this.context.files.snapshot();
    this.lastSeen = files;
    this.pacer.begin(key);
  }

  request(trigger: Trigger): void {
    this.cancel();
    this.queued = trigger;
    this.plan();
  }

  /** There is fresh evidence on the code as it stands: the learner's own run, or passing checks. */
  ran(byLearner: boolean): void {
    const { key } = this.context.files.snapshot();
    if (byLearner) this.ranOn = key;
    if (this.context.preferences().attention === "reply-only") return;
    const evidence = this.evidence();
    if (this.pacer.hasAssessed(key, evidence) || this.job?.sees === key + evidence) return;
    if (this.job?.trigger === "revision") this.cancel();
    this.queued ??= "run";
    this.plan();
  }

  /** If no look is coming, a question whose lines were just rewritten is closed here. */
  revised(): void {
    const snapshot = this.context.files.snapshot();
    const due = this.pacer.dueAt(this.revision(snapshot), this.attention());
    if (due === undefined && !this.job) retireQuestion(this.context, snapshot, false);
  }

  cancel(): void {
    const { job } = this;
    this.job = this.queued = undefined;
    if (this.missed) this.missed.repeating = false;
    this.alarm.clear();
    job?.cancel();
  }

  /** Sets the alarm for the next look, if one is due. Safe to call at any time. */
  plan(): void {
    const due = this.dueAt() ?? (this.job ? undefined : this.allowanceResetsAt());
    if (due === undefined) this.alarm.clear();
    else this.alarm.set(due, () => this.wake());
    this.host.changed();
  }

  private dueAt(): number | undefined {
    const { log, files, clock } = this.context;
    if (this.job || log.record.phase !== "active" || files.oversized) return undefined;
    // Checks that are under way may settle the matter without a model.
    if (this.checks.isRunning && this.queued !== "nudge" && this.queued !== "reply")
      return undefined;
    if (this.queued) return clock.now();
    if (clock.now() < this.pacer.typingStopsAt) return undefined;
    return this.pacer.dueAt(this.revision(files.snapshot()), this.attention());
  }

  /** How closely revisions are followed. On a low allowance they are not. */
  private attention(): Preferences["attention"] {
    return lowAllowance(this.context) ? "reply-only" : this.context.preferences().attention;
  }

  /** The status changes at the reset, though nothing else may be happening. */
  private allowanceResetsAt(): number | undefined {
    const low = this.context.log.record.phase === "active" && lowAllowance(this.context);
    return low ? this.context.clock.now() + low.endsInMs : undefined;
  }

  private wake(): void {
    const due = this.dueAt();
    if (due === undefined || due > this.context.clock.now()) return this.plan();
    const sees = this.context.files.snapshot().key + this.evidence();
    const job = {
      ...this.context.cancellation.startJob(),
      trigger: this.queued ?? "revision",
      sees,
    };
    this.job = job;
    this.queued = undefined;
    this.host.changed();
    void this.assess(job.trigger, job.signal).finally(() => {
      if (this.job === job) this.job = undefined;
      this.host.looked();
      this.plan();
    });
  }

  private async assess(trigger: Trigger, signal: AbortSignal): Promise<void> {
    const { context } = this;
    const requested = isRequest(trigger);
    const { isRepeating } = this;
    if (this.needsRecording(trigger)) await context.stepper.recordFailingCheck(signal);
    if (signal.aborted) return;
    for (let attempt = 0; attempt < attemptsPerRequest; attempt++) {
      const situation = this.situation(trigger);
      const seen = situation.snapshot;
      const { task } = context.log.record;
      const failedBefore = context.calls.outage !== undefined;
      const finishLook = this.pacer.startLook(this.revision(seen), this.evidence());
      const advice = context.calls.isOpen(requested)
        ? await consult(situation, context, signal)
        : undefined;
      const mayInterrupt = !advice || advice.question !== undefined;
      if (trigger === "revision" && mayInterrupt) await this.pauseInTyping(signal);
      else if (trigger === "run" && mayInterrupt) await this.pauseInTyping(signal, seen);
      if (signal.aborted) return;

      this.lastSeen = seen.files;
      this.missed = advice ? undefined : { trigger, key: seen.key };
      // Checks judge the exact text, so even reformatting leaves a completion waiting for them.
      const unchecked =
        !requested && advice?.action === "complete" && this.checks.isOn && !this.checks.current();
      if (!advice) {
        // What the model failed to see is still news to it once it is back.
        if (!context.calls.model) finishLook(null);
        // The built-in tutor has covered for this look once already.
        return isRepeating ? undefined : this.coverForModel(trigger, failedBefore);
      }
      const otherTask = task !== context.log.record.task && !advice.caring;
      if (!unchecked && !otherTask && !isStale(advice, seen, context.files.snapshot())) {
        finishLook(advice.lookAgain ?? null);
        return this.follow(advice, situation, requested && !isRepeating);
      }
      context.log.add({ type: "dropped", call: advice.call, why: "stale" });
      this.tellModel(advice, "The code had moved on before it could be shown.");
      if (!requested || isRepeating) return;
      await this.pauseInTyping(signal);
      if (signal.aborted) return;
    }
    sayBuiltin(this.situation(trigger), "unusable", context);
  }

  /** A recording can take seconds, which neither a routine look nor a model's reply should wait for. */
  private needsRecording(trigger: Trigger): boolean {
    const { log, calls } = this.context;
    if (!this.checks.isOn || !log.record.checks?.failures || trigger === "revision") return false;
    return trigger !== "reply" || !calls.isOpen(true);
  }

  private follow(advice: Advice, seen: Situation, owesAnswer: boolean): void {
    const { context } = this;
    const { trigger, snapshot } = seen;
    // The model has read it, and found no need for care. The run itself says whether it is right.
    const answersQuestion = advice.caring || (advice.messageKind === "general" && advice.reply);
    if (!answersQuestion && markPrediction(context)) return;
    const basis = advice.action === "complete" ? this.completionBy("model") : undefined;
    if (basis) {
      const words = unansweredWords(context.log.record);
      if (words !== undefined && advice.reply) sayAdvice(advice, seen, context);
      return this.host.complete(basis);
    }
    const overruled = advice.action === "complete";
    if (overruled || advice.blocked) {
      context.log.add({
        type: "dropped",
        call: advice.call,
        why: overruled ? "overruled" : "blocked",
      });
    }
    if (overruled) this.tellModel(advice, "The task could not be completed.");
    retireQuestion(context, snapshot, advice.obstacle === "cleared");
    const answered = !overruled && wordsSaid(advice) !== "";
    if (answered) sayAdvice(advice, seen, context);

    // The model saw nothing left to ask, so the failing input is the question.
    const contradicted =
      overruled && context.log.record.checks?.failures && !context.log.record.question;
    if (answered || !(owesAnswer || contradicted)) return;
    const situation = this.situation(isRequest(trigger) ? trigger : "checks");
    sayBuiltin(situation, advice.blocked ? "blocked" : "unusable", context);
  }

  private tellModel(advice: Advice, whyNotShown: string): void {
    const said = wordsSaid(advice);
    if (said) this.context.notes.withhold({ said, reasons: [whyNotShown] });
  }

  private completionBy(by: "model" | "learner"): CompletionBasis | undefined {
    return completionOf(this.context.log.record, { by, ...this.checks.evidence() });
  }

  private coverForModel(trigger: Trigger, failedBefore: boolean): void {
    if (
      !showsPlainHarm(unansweredWords(this.context.log.record) ?? "") &&
      markPrediction(this.context)
    )
      return;
    const basis = trigger === "done" ? this.completionBy("learner") : undefined;
    const kind = this.context.calls.outage?.failure.kind;
    const modelMayReturn = !failedBefore && kind !== undefined && passingFailures.has(kind);
    if (basis === "self-declared" && modelMayReturn)
      return sayFixed(replies.notJudged, this.context);
    if (basis) return this.host.complete(basis);
    const situation = this.situation(trigger);
    const { run, question } = this.context.log.record;
    const passing = this.checks.current()?.outcome === "passed";
    // Defining a function runs cleanly too, which says nothing while its checks fail.
    const isFailing = (this.context.log.record.checks?.failures ?? 0) > 0;
    const ranClean =
      trigger === "run" && (passing || (run?.exitCode === 0 && !run.error && !isFailing));
    retireQuestion(
      this.context,
      situation.snapshot,
      ranClean && question?.turn.author === "builtin",
    );
    sayBuiltin(situation, undefined, this.context);
  }

  /** With `since`, typing that came before that snapshot does not count. */
  private async pauseInTyping(signal: AbortSignal, since?: Snapshot): Promise<void> {
    const { clock, files } = this.context;
    if (since?.key === files.snapshot().key) return;
    while (!signal.aborted && clock.now() < this.pacer.typingStopsAt) {
      await new Promise<void>((wake) => clock.after(this.pacer.typingStopsAt - clock.now(), wake));
    }
  }

  private situation(trigger: Trigger): Situation {
    const snapshot = this.context.files.commit();
    return {
      trigger,
      snapshot,
      previous: new Map(this.lastSeen.map(({ path, text }) => [path, text])),
      preferences: this.context.preferences(),
      circling: this.pacer.circling,
      outdated: { run: this.ranOn !== snapshot.key, checks: !this.checks.current() },
    };
  }

  private revision(snapshot: Snapshot): Revision {
    const { text, focusLine, language } = snapshot.focus;
    return {
      key: snapshot.key,
      midStatement: isMidStatement(text.split("\n")[focusLine - 1] ?? "", language),
      persistentError: persistentError(snapshot)?.message,
      answersQuestion: questionReworked(this.context.log.record, snapshot),
    };
  }

  /** What runs and checks have shown. The same failure is news the 2nd, 4th and 8th time, and so on. */
  private evidence(): string {
    const { run, checks } = this.context.log.record;
    const result = run?.error?.signature ?? run?.output;
    const again =
      run?.repeats && hasFailed(run) ? ` again ${Math.floor(Math.log2(run.repeats + 1))}` : "";
    const facts = [run?.exitCode, result, again, checks?.report.outcome];
    return facts.join("");
  }
}
