import judgeInstructions from "../../../prompts/checkpoint-judge.md";
import planInstructions from "../../../prompts/checkpoint-plan.md";
import { wordsSaid } from "../../tutor/dialogue/turnText";
import { limits } from "../../tutor/limits";
import { strictSchema } from "../../tutor/model/model";
import type { CallResult } from "../../tutor/model/modelQueue";
import { bounded } from "../../tutor/model/packet";
import { conceptById } from "../concepts";
import { proposalSchema, type Proposal } from "./judgement";
import { misconceptionsOf, planInput, planSchema, type Plan } from "./plan";
import type { CheckpointPorts } from "./ports";
import type { CheckpointState } from "./state";

export function askForPlan<Answer>(
  ports: CheckpointPorts,
  parse: (value: unknown) => Answer | undefined,
  signal: AbortSignal,
): Promise<CallResult<Answer>> {
  const input = (scale: number): object => ({
    ...planInput(ports.history, scale),
    notYetTaught: ports.rules().notYetTaught,
  });
  return ports.model.call(
    {
      purpose: "checkpoint",
      instructions: planInstructions,
      schema: strictSchema(planSchema),
      input: (scale) => ({ text: JSON.stringify(input(scale)) }),
      parse,
    },
    signal,
  );
}

export function askForJudgement(
  { model, history }: CheckpointPorts,
  state: CheckpointState & { plan: Plan },
  answer: string,
  signal: AbortSignal,
): Promise<CallResult<Proposal>> {
  const { plan, stage } = state;
  const told = [...history.exchanges.map(wordsSaid), ...state.everTaught.map(({ text }) => text)];
  const input = (scale: number): object => ({
    task: bounded(history.task ?? "", 1_500 * scale),
    concepts: plan.concepts.map((id) => ({
      id,
      meaning: conceptById(id, history.lesson?.ownConcepts)?.summary,
    })),
    misconceptions: misconceptionsOf(plan.concepts, history),
    classmateClaimed: plan.misconception.belief,
    tutorSaid: bounded(told.join("\n"), 2_500 * scale),
    bar: plan.bars[state.level],
    stage,
    prompt: plan.prompts[stage],
    followUp: state.attempts.slice(state.goFrom).findLast((it) => it.stage === stage && it.followUp)
      ?.followUp,
    answer: bounded(answer, limits.reply),
  });
  return model.call(
    {
      purpose: "checkpoint",
      instructions: judgeInstructions,
      schema: strictSchema(proposalSchema),
      input: (scale) => ({ text: JSON.stringify(input(scale)) }),
      parse: (value) => proposalSchema.safeParse(value).data,
    },
    signal,
  );
}
