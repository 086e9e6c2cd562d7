import { compareQuestion } from "../builtin/questions";
import { workingsOf } from "../steps/account";
import type { RunInput } from "../steps/format";
import type { PredictionResult } from "../steps/stepper";
import { hasFailed, unansweredWords } from "../state/record";
import type { SessionContext } from "../state/sessionContext";
import { closeOvertakenQuestion, say, sayPrediction } from "./tutorTurns";

const verdicts: Record<PredictionResult, string> = {
  right: "Yes, that is what happens.",
  wrong: "Not quite, and that is worth a look.",
  shown: "Here is what happens.",
};

/** Records the run that the learner asked for, and stops at a telling moment of it. */
export async function watchAndAsk(input: RunInput, context: SessionContext): Promise<void> {
  const { stepper, log } = context;
  if (stepper.prediction) closeOvertakenQuestion(context);
  const isOnShow = await stepper.watch(input);
  // A question would take the place of an answer that the learner is waiting for.
  const isTutorsTurn = log.record.phase === "active" && !log.record.waiting;
  const next = isOnShow && isTutorsTurn && stepper.nextPrediction();
  if (next) sayPrediction(context, { author: "builtin", call: 0 }, next, true);
}

/** Marks what the learner has written, if it is an attempt at the open prediction. */
export function markPrediction(context: SessionContext): boolean {
  const words = unansweredWords(context.log.record);
  const result = words === undefined ? undefined : context.stepper.resultOf(words);
  if (result) closePrediction(result, context);
  return result !== undefined;
}

/** Says how the open prediction went, and shows the step. */
export function closePrediction(result: PredictionResult, context: SessionContext): void {
  const { stepper, log } = context;
  const { prediction, predictedRun } = stepper;
  const asked = log.record.question?.turn;
  if (!prediction || !predictedRun || !asked) return;
  log.add({ type: "predicted", id: asked.id, result });
  log.add({ type: "question-closed", id: asked.id, why: "answered" });
  const { mode, checks, run } = log.record;
  // Knowing what the code does is half the way. They also have to hold it against the task.
  const mayBeWrong = result !== "right" || checks?.failures || hasFailed(run);
  const comparing = mode === "task" && mayBeWrong ? compareQuestion : undefined;
  const question = (result !== "right" && prediction.followUp) || comparing;
  const reply =
    `${verdicts[result]} ${prediction.fact} ${workingsOf(prediction, predictedRun)}`.trim();
  say(context, {
    author: "builtin",
    call: 0,
    reply,
    question,
    anchor: question ? asked.anchor : undefined,
  });
  stepper.reveal(prediction);
}
