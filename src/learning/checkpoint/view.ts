import type { Lesson, Level, PredictionCase, Stage } from "../events";
import type { Bug } from "../model/bug";
import { reasoningRecord, type ReasoningRecord } from "../reasoningRecord";
import type { SessionHistory } from "../sessionHistory";
import type { Checkpoint } from "./checkpoint";
import { barsFor } from "./plan";
import { summaryOf, type Marking, type Round } from "./predictions/rounds";
import { levelAbove, stagesFor } from "./state";
import { ownFix } from "./teaching";

interface ShownPage {
  title: string;
  /** Markdown. */
  body: string;
}

export interface Teaching {
  /** The question that it answers. */
  prompt: string;
  text: string;
  page?: ShownPage;
  /** Where the idea came up in their own code. */
  fix?: Bug;
}

export interface Invitation {
  bars: NonNullable<Lesson["bars"]>;
  judged: boolean;
  /** What to offer first: the last choice, if that failed to start. */
  choice: Level | "predict";
  /** Their code can be run, so predictions on it can be marked. */
  canPredict: boolean;
}

export type CheckpointView = { notice?: string } & (
  | ({ state: "offered" } & Invitation)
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
      /** Of the stage before. */
      teaching?: Teaching;
      judged: boolean;
      waiting: "no" | "for-model" | "for-retry";
    }
  /** The book closes next, so this waits until they have read it. */
  | { state: "teaching"; teaching: Teaching }
  | ({
      state: "predicting";
      number: number;
      total: number;
      /** Absent until they have answered. */
      marked?: Pick<Marking, "result" | "said"> &
        Pick<PredictionCase, "fact" | "steps"> & { page?: ShownPage };
    } & Pick<PredictionCase, "version" | "changedLine" | "code" | "firstLine" | "question">)
  | { state: "cleared"; level: Level; next: Level; nextBar: string }
  | ({
      state: "over";
      teaching?: Teaching;
      /** The actions that give another go, on a new case. */
      again: ("again" | "predict")[];
      /** After predictions, a checkpoint in words can still be taken. */
      invitation?: Invitation;
    } & Pick<
      ReasoningRecord,
      "result" | "level" | "cleared" | "inspection" | "selfChecks" | "predictions"
    >)
);

export function checkpointView(
  checkpoint: Checkpoint,
  history: SessionHistory,
  hasModel: boolean,
): CheckpointView {
  const { checkpoint: state } = history;
  const { notice, isBusy, isUnjudged, predictions } = checkpoint;
  if (predictions.round) return predictingView(predictions.round, checkpoint);
  if (isBusy && (!state?.plan || state.ending)) return { state: "planning" };
  const canPredict = !predictions.obstacle && !predictions.hasRunOut;
  const usual = canPredict && !hasModel ? "predict" : "apply";
  const choice = checkpoint.chosenLevel ?? usual;
  const invitation: Invitation = { bars: barsFor(history), judged: hasModel, choice, canPredict };
  const taught = state?.teaching;
  const teaching = taught && {
    prompt: taught.prompt,
    text: taught.text,
    page: checkpoint.shownPage(taught.page),
    fix: ownFix(history),
  };
  if (state?.ending) {
    const { result, level, cleared, inspection, selfChecks } = reasoningRecord(history);
    const last = history.rounds.findLast(({ markings }) => markings.length > 0);
    const isOpenToWords = !state.plan && result === "predicted" && hasModel;
    return {
      state: "over",
      result,
      level,
      cleared,
      inspection,
      selfChecks,
      predictions: last ? summaryOf(last) : [],
      teaching,
      again: [
        ...(checkpoint.offersAnotherGo ? ["again" as const] : []),
        ...(canPredict ? ["predict" as const] : []),
      ],
      invitation: isOpenToWords ? { ...invitation, canPredict: false } : undefined,
      notice,
    };
  }
  if (!state?.plan) return { state: "offered", ...invitation, notice };

  const { plan, stage, level, cleared } = state;
  const next = levelAbove(level);
  if (cleared && next) return { state: "cleared", level, next, nextBar: plan.bars[next] };
  if (teaching && taught?.stage === stage) return { state: "teaching", teaching };
  const last = state.attempts.slice(state.goFrom).findLast((attempt) => attempt.stage === stage);
  const idle = isUnjudged ? "for-retry" : "no";
  const isClosed = stage === "closed-book";
  return {
    state: "asking",
    stage,
    stages: stagesFor(level).slice(state.isAnotherGo ? 1 : 0),
    prompt: plan.prompts[stage],
    // An exercise's own bar may name the idea.
    bar: isClosed ? undefined : plan.bars[level],
    lastAnswer: last?.text,
    followUp: last?.followUp,
    teaching: isClosed ? undefined : teaching,
    judged: plan.judged,
    waiting: isBusy ? "for-model" : idle,
    notice,
  };
}

function predictingView({ cases, markings }: Round, checkpoint: Checkpoint): CheckpointView {
  const marking = checkpoint.predictions.isReviewing ? markings.at(-1) : undefined;
  const index = Math.min(cases.length, markings.length + (marking ? 0 : 1)) - 1;
  const asked = cases[index];
  if (!asked) return { state: "planning" };
  const { version, changedLine, code, firstLine, question, fact, steps } = asked;
  const page = marking && marking.result !== "right" ? checkpoint.shownPage(asked.page) : undefined;
  return {
    state: "predicting",
    number: index + 1,
    total: cases.length,
    version,
    changedLine,
    code,
    firstLine,
    question,
    marked: marking && { result: marking.result, said: marking.said, fact, steps, page },
  };
}
