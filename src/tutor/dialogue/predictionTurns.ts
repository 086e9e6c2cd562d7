import { replies } from "../builtin/questions";
import { nothingIsCalled, workingsOf } from "../steps/account";
import type { RunInput } from "../steps/format";
import type { PredictionResult } from "../steps/stepper";
import { hasFailed, tutorTurns, unansweredWords } from "../state/record";
import type { SessionContext } from "../state/sessionContext";
import { comparingQuestion } from "./comparing";
import { asksSomething } from "./learnerIntent";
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
  // A model's question on this very run is what they came to answer, so it stays.
  const asked = log.record.question?.turn;
  const isAskedAbout =
    asked?.author === "model" && JSON.stringify(asked.input) === JSON.stringify(input);
  const isTutorsTurn = log.record.phase === "active" && !log.record.waiting && !isAskedAbout;
  if (!isOnShow || !isTutorsTurn) return;
  const run = stepper.currentRun();
  const idle = run && nothingIsCalled(run);
  if (idle) return say(context, { author: "builtin", call: 0, reply: idle });
  const next = stepper.nextPrediction();
  if (next) sayPrediction(context, { author: "builtin", call: 0 }, next, true);
}

/** Marks what the learner has written, if it is an attempt at the open prediction. */
export function markPrediction(context: SessionContext): boolean {
  const { stepper, log } = context;
  const words = unansweredWords(log.record);
  if (words === undefined || !stepper.prediction) return false;
  // Someone whose second try cannot be marked either is better served by seeing the answer.
  const isSecondTry = tutorTurns(log.record).at(-1)?.reply === replies.notAPrediction;
  const result =
    stepper.resultOf(words) ?? (isSecondTry && !asksSomething(words) ? "shown" : undefined);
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
  const { checks, run } = log.record;
  const mayBeWrong = result !== "right" || checks?.failures || hasFailed(run);
  const comparing = mayBeWrong ? comparingQuestion(log.record, prediction.line) : undefined;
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
