import type { Lesson, Level, Stage } from "../events";
import { reasoningRecord, type ReasoningRecord } from "../reasoningRecord";
import type { Story } from "../story";
import type { Checkpoint } from "./checkpoint";
import { barsFor } from "./plan";
import { levelAbove, stagesFor } from "./state";

export type CheckpointView = { notice?: string } & (
  | { state: "offered"; bars: NonNullable<Lesson["bars"]>; judged: boolean }
  | { state: "planning" }
  | {
      state: "asking";
      stage: Stage;
      stages: Stage[];
      /** Only the prompt of this stage, so that a closed book has nothing earlier in it. */
      prompt: string;
      bar?: string;
      lastAnswer?: string;
      followUp?: string;
      judged: boolean;
      waiting: "no" | "for-model" | "for-retry";
    }
  | { state: "cleared"; level: Level; next: Level; nextBar: string }
  | ({ state: "over" } & Pick<ReasoningRecord, "result" | "level" | "inspection" | "selfChecks">)
);

export function checkpointView(
  checkpoint: Checkpoint,
  story: Story,
  hasModel: boolean,
): CheckpointView {
  const { checkpoint: state } = story;
  const { notice, isBusy, isUnjudged } = checkpoint;
  if (!state?.plan && isBusy) return { state: "planning" };
  if (state?.ending) {
    const { result, level, inspection, selfChecks } = reasoningRecord(story);
    return { state: "over", result, level, inspection, selfChecks, notice };
  }
  if (!state?.plan) return { state: "offered", bars: barsFor(story), judged: hasModel, notice };

  const { plan, stage, level, cleared } = state;
  const next = levelAbove(level);
  if (cleared && next) return { state: "cleared", level, next, nextBar: plan.bars[next] };
  const last = state.attempts.findLast((attempt) => attempt.stage === stage);
  const idle = isUnjudged ? "for-retry" : "no";
  return {
    state: "asking",
    stage,
    stages: stagesFor(level),
    prompt: plan.prompts[stage],
    // An exercise's own bar may name the idea.
    bar: stage === "closed-book" ? undefined : plan.bars[level],
    lastAnswer: last?.text,
    followUp: last?.followUp,
    judged: plan.judged,
    waiting: isBusy ? "for-model" : idle,
    notice,
  };
}
