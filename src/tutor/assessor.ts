import { replies } from "./builtin/questions";
import type { CheckLoop } from "./checkLoop";
import { Alarm } from "./clock";
import { consult, type Advice, type Situation } from "./consult";
import { isRequest, type EventOf, type Trigger } from "./events";
import type { ModelFailure } from "./model";
import { Pacer, type Revision } from "./pacer";
import type { Parts } from "./parts";
import { isQuestion } from "./plainWords";
import type { Preferences } from "./preferences";
import { unansweredWords } from "./record";
import { persistentError, type Snapshot } from "./sessionFiles";
import { isMidStatement } from "./text/midStatement";
import {
  isStale,
  questionReworked,
  retireQuestion,
  sayAdvice,
  sayBuiltin,
  sayFixed,
} from "./voice";

export interface AssessorHost {
  preferences(): Preferences;
  complete(basis: EventOf<"completed">["basis"]): void;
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
  readonly pacer: Pacer;
  private job: { trigger: Trigger; sees: string; abort: AbortController } | undefined;
  private queued: Trigger | undefined;
  private readonly alarm: Alarm;
  private lastSeen: Snapshot;
  private ranOn: string | undefined;

  constructor(
    private readonly parts: Parts,
    private readonly checks: CheckLoop,
    private readonly host: AssessorHost,
  ) {
    this.lastSeen = parts.files.snapshot();
    this.pacer = new Pacer(this.lastSeen.key);
    this.alarm = new Alarm(parts.clock);
  }

  /** What the model is looking at, or is about to. */
  get busyWith(): Trigger | undefined {
    return this.job?.trigger ?? this.queued;
  }

  request(trigger: Trigger): void {
    this.cancel();
    this.queued = trigger;
    this.plan();
  }

  /** There is fresh evidence on the code as it stands: the learner's own run, or passing checks. */
  ran(byLearner: boolean): void {
    const { key } = this.parts.files.snapshot();
    if (byLearner) this.ranOn = key;
    if (this.host.preferences().attention === "reply-only") return;
    const evidence = this.evidence();
    if (this.pacer.hasAssessed(key, evidence) || this.job?.sees === key + evidence) return;
    if (this.job?.trigger === "revision") this.cancel();
    this.queued ??= "run";
    this.plan();
  }

  /** Where no look will follow a revision, none can close a question that it has overtaken. */
  revised(): void {
    const snapshot = this.parts.files.snapshot();
    const due = this.pacer.dueAt(this.revision(snapshot), this.host.preferences().attention);
    if (due === undefined && !this.job) retireQuestion(this.parts, snapshot, false);
  }

  cancel(): void {
    const { job } = this;
    this.job = this.queued = undefined;
    this.alarm.clear();
    job?.abort.abort();
  }

  /** Sets the alarm for the next look, if one is due. Safe to call at any time. */
  plan(): void {
    const due = this.dueAt();
    if (due === undefined) this.alarm.clear();
    else this.alarm.set(due, () => this.wake());
    this.host.changed();
  }

  private dueAt(): number | undefined {
    const { log, files, clock } = this.parts;
    if (this.job || log.record.phase !== "active" || files.oversized) return undefined;
    // Checks that are under way may settle the matter without a model.
    if (this.checks.isRunning && this.queued !== "nudge" && this.queued !== "reply")
      return undefined;
    if (this.queued) return clock.now();
    if (clock.now() < this.pacer.typingStopsAt) return undefined;
    return this.pacer.dueAt(this.revision(files.snapshot()), this.host.preferences().attention);
  }

  private wake(): void {
    const due = this.dueAt();
    if (due === undefined || due > this.parts.clock.now()) return this.plan();
    const sees = this.parts.files.snapshot().key + this.evidence();
    const job = { trigger: this.queued ?? "revision", sees, abort: new AbortController() };
    this.job = job;
    this.queued = undefined;
    this.host.changed();
    void this.assess(job.trigger, job.abort.signal).finally(() => {
      if (this.job === job) this.job = undefined;
      this.host.looked();
      this.plan();
    });
  }

  private async assess(trigger: Trigger, signal: AbortSignal): Promise<void> {
    const { parts } = this;
    const requested = isRequest(trigger);
    for (let attempt = 0; attempt < attemptsPerRequest; attempt++) {
      const situation = this.situation(trigger);
      const seen = situation.snapshot;
      const { task } = parts.log.record;
      const failedBefore = parts.line.outage !== undefined;
      const finishLook = this.pacer.startLook(this.revision(seen), this.evidence());
      const advice = parts.line.isOpen(requested)
        ? await consult(situation, parts, signal)
        : undefined;
      const mayInterrupt = !advice || advice.question !== undefined;
      if (trigger === "revision" && mayInterrupt) await this.pauseInTyping(signal);
      else if (trigger === "run" && mayInterrupt) await this.pauseInTyping(signal, seen);
      if (signal.aborted) return;

      this.lastSeen = seen;
      // Checks judge the exact text, so even reformatting leaves a completion waiting for them.
      const unchecked =
        !requested && advice?.action === "complete" && this.checks.isOn && !this.checks.current();
      if (!advice) {
        // What the model failed to see is still news to it once it is back.
        if (!parts.line.model) finishLook(null);
        return this.coverForModel(trigger, failedBefore);
      }
      const otherTask = task !== parts.log.record.task && !advice.caring;
      if (!unchecked && !otherTask && !isStale(advice, seen, parts.files.snapshot())) {
        finishLook(advice.lookAgain);
        return this.follow(advice, situation);
      }
      parts.log.add({ type: "dropped", call: advice.call, why: "stale" });
      if (!requested) return;
      await this.pauseInTyping(signal);
      if (signal.aborted) return;
    }
    sayBuiltin(this.situation(trigger), true, parts);
  }

  private follow(advice: Advice, { trigger, snapshot }: Situation): void {
    const { parts } = this;
    if (advice.action === "complete" && this.mayComplete(trigger)) {
      const words = unansweredWords(parts.log.record);
      if (words !== undefined && advice.reply) sayAdvice(advice, snapshot, parts);
      else if (words !== undefined && isQuestion(words)) sayFixed(replies.completeInstead, parts);
      return this.host.complete(this.checks.current()?.conclusive ? "verified" : "judged");
    }
    const overruled = advice.action === "complete";
    if (overruled || advice.blocked) {
      parts.log.add({
        type: "dropped",
        call: advice.call,
        why: overruled ? "overruled" : "blocked",
      });
    }
    retireQuestion(parts, snapshot, advice.obstacle === "cleared");
    const said = overruled ? undefined : (advice.question ?? advice.reply);
    if (said) sayAdvice(advice, snapshot, parts);

    const answered = said && !advice.blocked;
    // The model saw nothing left to ask, so the failing input is the question.
    const contradicted =
      overruled && parts.log.record.checks?.failures && !parts.log.record.question;
    if (answered || !(isRequest(trigger) || contradicted)) return;
    sayBuiltin(this.situation(isRequest(trigger) ? trigger : "checks"), true, parts);
  }

  private mayComplete(trigger: Trigger): boolean {
    const { mode, disputedCompletion } = this.parts.log.record;
    const report = this.checks.current();
    if (mode === "explore" || (this.checks.isOn && !report)) return false;
    if (!report || report.outcome === "not-run") return true;
    return report.outcome === "passed" && (trigger === "done" || disputedCompletion !== "verified");
  }

  private coverForModel(trigger: Trigger, failedBefore: boolean): void {
    if (trigger === "done" && this.mayComplete(trigger)) {
      if (this.checks.current()?.conclusive) return this.host.complete("verified");
      const kind = this.parts.line.outage?.failure.kind;
      const mayPass = !failedBefore && kind !== undefined && passingFailures.has(kind);
      return mayPass
        ? sayFixed(replies.notJudged, this.parts)
        : this.host.complete("self-declared");
    }
    const situation = this.situation(trigger);
    const { run, question } = this.parts.log.record;
    const passing = this.checks.current()?.outcome === "passed";
    const ranClean = trigger === "run" && (passing || (run?.exitCode === 0 && !run.error));
    retireQuestion(this.parts, situation.snapshot, ranClean && question?.turn.author === "builtin");
    sayBuiltin(situation, false, this.parts);
  }

  /** With `since`, typing that came before that snapshot does not count. */
  private async pauseInTyping(signal: AbortSignal, since?: Snapshot): Promise<void> {
    const { clock, files } = this.parts;
    if (since?.key === files.snapshot().key) return;
    while (!signal.aborted && clock.now() < this.pacer.typingStopsAt) {
      await new Promise<void>((wake) => clock.after(this.pacer.typingStopsAt - clock.now(), wake));
    }
  }

  private situation(trigger: Trigger): Situation {
    const snapshot = this.parts.files.commit();
    return {
      trigger,
      snapshot,
      previous: new Map(this.lastSeen.files.map(({ path, text }) => [path, text])),
      preferences: this.host.preferences(),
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
      answersQuestion: questionReworked(this.parts.log.record, snapshot),
    };
  }

  /** What runs and checks have shown. The same failure is news the 2nd, 4th and 8th time, and so on. */
  private evidence(): string {
    const { run, checks } = this.parts.log.record;
    const result = run?.error?.signature ?? run?.output;
    const again = run?.repeats ? ` again ${Math.floor(Math.log2(run.repeats + 1))}` : "";
    const facts = [run?.exitCode, result, again, checks?.report.outcome];
    return facts.join("");
  }
}
