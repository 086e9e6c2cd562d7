import { z } from "zod";
import judgeInstructions from "../../../prompts/checkpoint-judge.md";
import planInstructions from "../../../prompts/checkpoint-plan.md";
import { guard } from "../../guard/guard";
import { noteCare } from "../../tutor/care";
import { limits } from "../../tutor/limits";
import { strictSchema } from "../../tutor/model";
import { bounded } from "../../tutor/packet";
import type { Parts } from "../../tutor/parts";
import { wordsSaid } from "../../tutor/text/spoken";
import { conceptById } from "../concepts";
import { levelSchema, type LearningEvent, type Level } from "../events";
import { tutorWordings, type Story } from "../story";
import { acceptEvidence, proposalSchema, rejections, type Proposal } from "./judgement";
import { misconceptionsOf, planFromModel, planInput, planSchema, selfCheckPlan } from "./plan";
import {
  highestBar,
  isRunning,
  isShown,
  levelAbove,
  stageAfter,
  stagesFor,
  type CheckpointState,
} from "./state";

export const checkpointActionSchema = z.union([
  z.object({ kind: z.literal("begin"), level: levelSchema }),
  z.object({ kind: z.literal("answer"), text: z.string() }),
  z.object({ kind: z.enum(["retry", "step-up", "finish"]) }),
]);
export type CheckpointAction = z.infer<typeof checkpointActionSchema>;

export interface CheckpointPorts {
  parts: Parts;
  /** Kept up to date with every event, those given to `add` included. */
  story: Story;
  /** The learner's other sessions on this task, whose words are no more their own than these are. */
  earlierStories?(): Promise<Story[]>;
  add(event: LearningEvent): void;
  onChange(): void;
}

const triesPerStage = 2;
const plainFollowUp = "Say a little more: why does it work that way?";
const ownWordsFollowUp =
  "Put it in sentences of your own, with an example that has not come up yet.";

/** Runs the checkpoint after a completion. The model proposes; this class and its rules decide. */
export class Checkpoint {
  /** A model's failure, or fixed words of care. */
  notice: string | undefined;
  private work: AbortController | undefined;
  private planFailed = false;

  constructor(private readonly ports: CheckpointPorts) {}

  get isBusy(): boolean {
    return this.work !== undefined;
  }

  /** Whether the last answer is still owed a verdict. */
  get isUnjudged(): boolean {
    const { state } = this;
    const last = state?.attempts.at(-1);
    return isRunning(state) && state.plan.judged && last !== undefined && !last.evidence;
  }

  private get state(): CheckpointState | undefined {
    return this.ports.story.checkpoint;
  }

  /** Returns why, when the action cannot be taken. */
  act(action: CheckpointAction): string | undefined {
    const { state } = this;
    if (this.ports.parts.log.record.phase !== "complete")
      return "A checkpoint follows a completed task.";
    if (action.kind === "finish") {
      this.finish();
      return undefined;
    }
    if (this.isBusy) return "One moment: the model is still reading.";
    if (action.kind === "begin") {
      if (state?.plan) return "This task has had its checkpoint.";
      return void this.run((signal) => this.begin(action.level, signal));
    }
    if (!isRunning(state)) return "No checkpoint is under way.";
    if (action.kind === "answer") return this.answer(action.text.trim(), state);
    if (action.kind === "retry" && this.isUnjudged)
      return void this.run((signal) => this.judge(signal));

    const [level, stage] = [levelAbove(state.level), stageAfter(state.stage)];
    if (action.kind !== "step-up" || !state.cleared || !level || !stage)
      return "That is not on offer now.";
    this.ports.add({ type: "checkpoint-stepped-up", level });
    this.ports.add({ type: "checkpoint-stage", stage });
    return undefined;
  }

  /** Ends a checkpoint wherever it stands. What was shown so far is kept. */
  finish(): void {
    this.interrupt();
    const { state } = this;
    if (state?.ending) return;
    const level = state && highestBar(state);
    const heard = state?.attempts.some(({ evidence }) => evidence ?? !state.plan?.judged);
    if (!state?.plan || !heard)
      return this.ports.add({ type: "checkpoint-ended", result: "skipped" });
    if (!state.plan.judged)
      return this.ports.add({ type: "checkpoint-ended", result: "self-checked" });
    // Trying a step up and falling short costs nothing, unless it contradicts what went before.
    const met =
      level !== undefined && stagesFor(level).length >= stagesFor(state.plan.level).length;
    this.ports.add({ type: "checkpoint-ended", result: met ? "met" : "not-met", level });
  }

  interrupt(): void {
    this.work?.abort();
    this.work = undefined;
  }

  private async run(step: (signal: AbortSignal) => Promise<void>): Promise<void> {
    const work = (this.work = new AbortController());
    this.notice = undefined;
    this.ports.onChange();
    await step(work.signal);
    if (this.work === work) this.work = undefined;
    this.ports.onChange();
  }

  private async begin(level: Level, signal: AbortSignal): Promise<void> {
    // One passing fault should not cost the learner the checkpoint that counts.
    const worthRetrying =
      this.ports.parts.line.model && !this.ports.parts.line.outage && !this.planFailed;
    const { parts, story } = this.ports;
    const result = await parts.line.call(
      {
        purpose: "checkpoint",
        instructions: planInstructions,
        schema: strictSchema(planSchema),
        input: (scale) => ({
          text: JSON.stringify({
            ...planInput(story, scale),
            notYetTaught: parts.rules().notYetTaught,
          }),
        }),
        parse: (value) => planFromModel(value, story),
      },
      signal,
    );
    if (signal.aborted) return;
    this.planFailed = !result.ok;
    if (!result.ok && worthRetrying) {
      this.notice = `${result.failure.message} If it fails again, you get self-checks instead.`;
      return;
    }
    if (result.ok) parts.log.add({ type: "debriefed" });
    else if (parts.line.model) this.notice = result.failure.message;
    this.ports.add({
      type: "checkpoint-began",
      level,
      ...(result.ok ? result.answer : selfCheckPlan(story)),
    });
  }

  private answer(text: string, state: CheckpointState): string | undefined {
    if (state.cleared) return "You have cleared the bar. Step up, or finish.";
    if (text === "") return "Type your answer first.";
    if (text.length > limits.reply) return `An answer can have at most ${limits.reply} characters.`;
    this.notice = undefined;
    this.ports.add({ type: "checkpoint-answer", stage: state.stage, text });
    if (state.plan?.judged) void this.run((signal) => this.judge(signal));
    else this.advance(state);
    return undefined;
  }

  private async judge(signal: AbortSignal): Promise<void> {
    const { parts, story } = this.ports;
    const { state } = this;
    if (!isRunning(state)) return;
    const { stage, plan } = state;
    const answer = state.attempts.at(-1)?.text ?? "";
    const misconceptions = misconceptionsOf(plan.concepts, story);
    const input = (scale: number): object => ({
      task: bounded(story.task ?? "", 1_500 * scale),
      concepts: plan.concepts.map((id) => ({ id, meaning: conceptById(id)?.summary })),
      misconceptions,
      classmateClaimed: plan.misconception.belief,
      tutorSaid: bounded(story.exchanges.map(wordsSaid).join("\n"), 2_500 * scale),
      bar: plan.bars[state.level],
      stage,
      prompt: plan.prompts[stage],
      followUp: state.attempts.findLast((it) => it.stage === stage && it.followUp)?.followUp,
      answer: bounded(answer, limits.reply),
    });
    const result = await parts.line.call(
      {
        purpose: "checkpoint",
        instructions: judgeInstructions,
        schema: strictSchema(proposalSchema),
        input: (scale) => ({ text: JSON.stringify(input(scale)) }),
        parse: (value) => proposalSchema.safeParse(value).data,
      },
      signal,
    );
    if (signal.aborted) return;
    if (!result.ok) return void (this.notice = result.failure.message);
    if (result.answer.safetyConcern) {
      this.notice = noteCare("safety", parts);
      return this.ports.add({ type: "checkpoint-answer-withdrawn" });
    }

    const earlier = (await this.ports.earlierStories?.()) ?? [];
    if (signal.aborted) return;
    const hearing = {
      stage,
      concepts: plan.concepts,
      answer,
      misconceptions,
      earlierAnswers: state.attempts.flatMap((it) => (it.stage === stage ? [] : it.text)),
      tutorSaid: tutorWordings(story, ...earlier),
    };
    const verdicts = acceptEvidence(result.answer, hearing);
    const judged = {
      ...state,
      attempts: [...state.attempts, { stage, text: answer, ...verdicts }],
    };
    const tries = state.attempts.filter((it) => it.stage === stage && it.evidence).length + 1;
    const again = !isShown(judged, stage) && tries < triesPerStage;
    const followUp = again ? this.followUp(result.answer, verdicts.rejected, answer) : undefined;
    this.ports.add({ type: "checkpoint-evidence", stage, ...verdicts, followUp });
    if (!again) this.advance(judged);
  }

  /** A second try must not be handed the answer, and behind a closed book it gets no cue at all. */
  private followUp(
    { followUp, soundAnswer }: Proposal,
    rejected: string[],
    answer: string,
  ): string {
    const { story } = this.ports;
    if ([rejections.echo, rejections.repeat, rejections.terms].some((it) => rejected.includes(it)))
      return ownWordsFollowUp;
    if (!followUp || this.state?.stage === "closed-book") return plainFollowUp;
    const { allowed } = guard(followUp, {
      task: this.state?.plan?.prompts[this.state.stage] ?? "",
      code: story.code.get(story.mainPath) ?? "",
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
    const cleared = highestBar(state) === state.level;
    if (cleared) this.ports.add({ type: "checkpoint-cleared", level: state.level });
    if (!cleared || state.steppedUp || !levelAbove(state.level)) this.finish();
  }
}
