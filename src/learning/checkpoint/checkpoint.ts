import { z } from "zod";
import { guard } from "../../guard/guard";
import { limits } from "../../tutor/limits";
import type { Job } from "../../tutor/pacing/cancellation";
import { refuse, type Refusal } from "../../tutor/refusal";
import { asksForAnswer } from "../../tutor/dialogue/learnerIntent";
import type { PageName } from "../../tutor/handbook/pagesOnOffer";
import { levelSchema, type Level } from "../events";
import { tutorWordings } from "../sessionHistory";
import { acceptEvidence, rejections, type Proposal } from "./judgement";
import { askForJudgement, askForPlan } from "./modelCalls";
import { misconceptionsOf, newTransfer, planFromModel, selfCheckPlan, type Plan } from "./plan";
import type { CheckpointPorts } from "./ports";
import { Predictions } from "./predictions/predictions";
import {
  highestBar,
  isRunning,
  isShown,
  levelAbove,
  reaches,
  stageAfter,
  stagesFor,
  standing,
  withEvidence,
  type CheckpointState,
} from "./state";
import { isJustExplained, teachingFor } from "./teaching";

export const checkpointActionSchema = z.union([
  z.object({ kind: z.literal("begin"), level: levelSchema }),
  z.object({ kind: z.literal("answer"), text: z.string() }),
  /** Taking it is the approval to run their code, as it is and as it was, on small inputs. */
  z.object({ kind: z.literal("predict") }),
  z.object({ kind: z.enum(["retry", "step-up", "explain", "continue", "again", "finish"]) }),
]);
export type CheckpointAction = z.infer<typeof checkpointActionSchema>;

type Running = CheckpointState & { plan: Plan };

const notOffered = refuse("not-offered", "That is not on offer now.");
const triesPerStage = 2;
const plainFollowUp = "Say a little more: why does it work that way?";
const ownWordsFollowUp =
  "Put it in sentences of your own, with an example that has not come up yet.";

/** Runs the checkpoint after a completion. The model proposes; this class and its rules decide. */
export class Checkpoint {
  /** A model's failure, or fixed words of care. */
  notice: string | undefined;
  /** Kept so that a start that fails does not undo the choice. */
  chosenLevel: Level | undefined;
  readonly predictions: Predictions;
  private job: Job | undefined;
  private planFailed = false;

  constructor(private readonly ports: CheckpointPorts) {
    this.predictions = new Predictions(ports);
  }

  get isUnderWay(): boolean {
    return isRunning(this.state) || this.predictions.round !== undefined;
  }

  get offersAnotherGo(): boolean {
    const { plan, ending, teaching } = this.state ?? {};
    const fellShort = ending?.result === "not-met" || (ending && teaching);
    return Boolean(plan?.judged && fellShort) && this.ports.model.state() !== "none";
  }

  get isBusy(): boolean {
    return this.job?.signal.aborted === false;
  }

  /** Whether the last answer is still owed a verdict. */
  get isUnjudged(): boolean {
    const { state } = this;
    const last = state?.attempts.slice(state.goFrom).at(-1);
    return isRunning(state) && state.plan.judged && last?.stage === state.stage && !last.evidence;
  }

  private get state(): CheckpointState | undefined {
    return this.ports.history.checkpoint;
  }

  shownPage(name: PageName | undefined): { title: string; body: string } | undefined {
    const page = name && this.ports.handbook().page(name.id);
    return page && { title: page.title, body: page.body };
  }

  act(action: CheckpointAction): Refusal | undefined {
    const refusal = this.refusalOf(action);
    const { state } = this;
    if (refusal) return refusal;
    if (action.kind === "finish") this.stop();
    else if (this.predictions.round) return this.actOnPrediction(action);
    else if (isRunning(state)) return this.actOnStage(action, state);
    else if (action.kind === "begin") void this.run((signal) => this.begin(action.level, signal));
    else if (action.kind === "predict") void this.run((signal) => this.predict(signal));
    else if (action.kind === "again" && this.offersAnotherGo)
      void this.run((signal) => this.beginAgain(signal));
    else return refuse("not-offered", "No checkpoint is under way.");
    return undefined;
  }

  /** Ends a checkpoint wherever it stands. What was shown so far is kept. */
  finish(): void {
    this.job?.cancel();
    const { state } = this;
    if (this.predictions.round) return this.predictions.close();
    if (state?.ending) return;
    const level = state && highestBar(state);
    const heard = state?.attempts.some(({ evidence }) => evidence ?? !state.plan?.judged);
    if (!state?.plan || !(heard || state.teaching))
      return this.ports.add({ type: "checkpoint-ended", result: "skipped" });
    if (!state.plan.judged)
      return this.ports.add({ type: "checkpoint-ended", result: "self-checked" });
    // Trying a step up and falling short costs nothing, unless it contradicts what went before.
    const result = reaches(level, state.plan.level) ? "met" : "not-met";
    this.ports.add({ type: "checkpoint-ended", result, level });
  }

  /** Nobody leaves with a wrong belief unanswered, or a self-check with nothing to compare it to. */
  private stop(): void {
    const { state } = this;
    if (isRunning(state) && !state.teaching) {
      const isOwed = state.plan.judged
        ? state.plan.concepts.some((id) => standing(state, id).verdict === "contradicted")
        : state.attempts.length > 0;
      if (isOwed) this.ports.add(teachingFor(state, undefined, this.ports));
    }
    this.finish();
    this.ports.onChange();
  }

  private refusalOf(action: CheckpointAction): Refusal | undefined {
    const { kind } = action;
    const { obstacle } = this.predictions;
    if (!this.ports.isComplete())
      return refuse("not-complete", "A checkpoint follows a completed task.");
    if (kind !== "finish" && this.isBusy)
      return refuse("busy", "One moment: the last step is not done yet.");
    if (kind === "predict" && obstacle) return refuse("not-offered", obstacle);
    if (kind === "answer" && action.text.trim() === "")
      return refuse("bad-input", "Type your answer first.");
    if (kind === "answer" && action.text.trim().length > limits.reply)
      return refuse("bad-input", `An answer can have at most ${limits.reply} characters.`);
    return kind === "begin" && this.state?.plan
      ? refuse("not-offered", "This task has had its checkpoint.")
      : undefined;
  }

  private actOnPrediction(action: CheckpointAction): Refusal | undefined {
    if (action.kind === "answer") return this.predictions.answer(action.text.trim());
    if (action.kind === "explain") return this.predictions.answer();
    if (action.kind !== "continue" || !this.predictions.isReviewing) return notOffered;
    this.predictions.next();
    return undefined;
  }

  private actOnStage(action: CheckpointAction, state: Running): Refusal | undefined {
    const { kind } = action;
    if (kind === "step-up") return this.stepUp(state);
    if (state.cleared)
      return refuse("not-offered", "You have cleared the bar. Step up, or finish.");
    if (state.teaching?.stage === state.stage) {
      if (kind !== "continue") return refuse("not-offered", "Read the explanation, then go on.");
      this.advance(state);
    } else if (kind === "answer") this.answer(action.text.trim(), state);
    else if (kind === "explain" && !state.plan.judged) this.teach(state);
    else if (kind === "explain" || (kind === "retry" && this.isUnjudged))
      void this.run((signal) => this.judge(kind === "explain", signal));
    else return notOffered;
    return undefined;
  }

  private stepUp(state: CheckpointState): Refusal | undefined {
    const [level, stage] = [levelAbove(state.level), stageAfter(state.stage)];
    if (!state.cleared || !level || !stage) return notOffered;
    this.ports.add({ type: "checkpoint-stepped-up", level });
    this.ports.add({ type: "checkpoint-stage", stage });
    return undefined;
  }

  private async run(step: (signal: AbortSignal) => Promise<void>): Promise<void> {
    const job = this.ports.model.startJob();
    this.job = job;
    this.notice = undefined;
    this.ports.onChange();
    await step(job.signal);
    if (this.job === job) this.job = undefined;
    this.ports.onChange();
  }

  private async begin(level: Level, signal: AbortSignal): Promise<void> {
    const { model, history } = this.ports;
    // One passing fault should not cost the learner the checkpoint that counts.
    const worthRetrying = model.state() === "ready" && !this.planFailed;
    this.chosenLevel = level;
    const result = await askForPlan(this.ports, (it) => planFromModel(it, history), signal);
    if (signal.aborted) return;
    this.planFailed = !result.ok;
    if (!result.ok && worthRetrying) {
      this.notice = `${result.failure.message} If it fails again, you get self-checks instead.`;
      return;
    }
    if (result.ok) model.noteDebrief();
    else if (model.state() !== "none") this.notice = result.failure.message;
    this.ports.add({
      type: "checkpoint-began",
      level,
      ...(result.ok ? result.answer : selfCheckPlan(history)),
    });
  }

  private async beginAgain(signal: AbortSignal): Promise<void> {
    const result = await askForPlan(
      this.ports,
      (it) => newTransfer(it, this.ports.history),
      signal,
    );
    if (signal.aborted) return;
    if (result.ok) this.ports.add({ type: "checkpoint-again", transfer: result.answer });
    else this.notice = result.failure.message;
  }

  private async predict(signal: AbortSignal): Promise<void> {
    this.chosenLevel = undefined;
    this.notice = await this.predictions.begin(signal);
  }

  private answer(text: string, state: Running): void {
    this.notice = undefined;
    this.ports.add({ type: "checkpoint-answer", stage: state.stage, text });
    if (state.plan.judged) void this.run((signal) => this.judge(false, signal));
    else if (asksForAnswer(text)) this.teach(state);
    else this.advance(state);
  }

  /** `toExplain`: they have asked for the explanation, with or without an answer to be judged. */
  private async judge(toExplain: boolean, signal: AbortSignal): Promise<void> {
    const { model, history } = this.ports;
    const { state } = this;
    if (!isRunning(state)) return;
    const { stage, plan } = state;
    const attempt = this.isUnjudged ? state.attempts.at(-1) : undefined;
    const answer = attempt?.text ?? "";
    const result = await askForJudgement(this.ports, state, answer, signal);
    const histories = [history, ...((await this.ports.earlierHistories?.()) ?? [])];
    if (signal.aborted) return;
    if (!result.ok) {
      this.notice = result.failure.message;
      // The handbook needs no model.
      if (toExplain) this.teach(state);
      return;
    }
    const proposal = result.answer;
    if (!attempt) return this.teach(state, proposal.soundAnswer);
    if (proposal.safetyConcern) {
      this.notice = model.noteSafetyConcern();
      return this.ports.add({ type: "checkpoint-answer-withdrawn" });
    }

    const verdicts = acceptEvidence(proposal, {
      stage,
      concepts: plan.concepts,
      answer,
      misconceptions: misconceptionsOf(plan.concepts, history),
      earlierAnswers: state.attempts.flatMap((it) => (it.stage === stage ? [] : it.text)),
      tutorSaid: tutorWordings(histories, (id) => this.ports.handbook().page(id)?.body ?? ""),
    });
    const justExplained = isJustExplained(attempt, plan.prompts[stage], histories) || undefined;
    const judged = { ...withEvidence(state, { ...verdicts, justExplained }), plan };
    const tries = judged.attempts
      .slice(state.goFrom)
      .filter((it) => it.stage === stage && it.evidence);
    const isSound = isShown({ ...judged, attempts: tries }, stage);
    const wantsTelling = toExplain || proposal.asksToBeTold || asksForAnswer(answer);
    const isLast = isSound || wantsTelling || tries.length >= triesPerStage;
    const followUp = isLast ? undefined : this.followUp(proposal, verdicts.rejected, answer);
    this.ports.add({ type: "checkpoint-evidence", stage, ...verdicts, followUp, justExplained });
    if (isSound) this.advance(judged);
    else if (isLast) this.teach(judged, proposal.soundAnswer);
  }

  /** The explanation stays in sight through the next stage, unless that one closes the book. */
  private teach(state: Running, soundAnswer?: string): void {
    this.ports.add(teachingFor(state, soundAnswer, this.ports));
    if (state.stage !== "transfer" || state.level !== "retain") this.advance(state);
  }

  /** A second try must not be handed the answer, and behind a closed book it gets no cue at all. */
  private followUp(
    { followUp, soundAnswer }: Proposal,
    rejected: string[],
    answer: string,
  ): string {
    const { history } = this.ports;
    if ([rejections.echo, rejections.repeat, rejections.terms].some((it) => rejected.includes(it)))
      return ownWordsFollowUp;
    if (!followUp || this.state?.stage === "closed-book") return plainFollowUp;
    const { allowed } = guard(followUp, {
      task: this.state?.plan?.prompts[this.state.stage] ?? "",
      code: history.code.get(history.mainPath) ?? "",
      fix: soundAnswer,
      history: [{ role: "learner", text: answer }],
    });
    return allowed ? followUp : plainFollowUp;
  }

  /** The only way on is the next stage, whatever the model asked for. */
  private advance(state: CheckpointState): void {
    const next = stageAfter(state.stage);
    if (next && stagesFor(state.level).includes(next))
      return this.ports.add({ type: "checkpoint-stage", stage: next });
    const cleared = reaches(highestBar(state), state.level);
    if (cleared) this.ports.add({ type: "checkpoint-cleared", level: state.level });
    if (!cleared || state.steppedUp || state.isAnotherGo || !levelAbove(state.level)) this.stop();
  }
}
