import type { RunInput } from "../steps/format";
import type { PredictionResult } from "../steps/stepper";
import { unansweredWords } from "../state/record";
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
  const { prediction } = stepper;
  const asked = log.record.question?.turn;
  if (!prediction || !asked) return;
  log.add({ type: "predicted", id: asked.id, result });
  log.add({ type: "question-closed", id: asked.id, why: "answered" });
  const question = result === "right" ? undefined : prediction.followUp;
  const reply = `${verdicts[result]} ${prediction.fact}`;
  say(context, {
    author: "builtin",
    call: 0,
    reply,
    question,
    anchor: question ? asked.anchor : undefined,
  });
  stepper.reveal(prediction);
}
