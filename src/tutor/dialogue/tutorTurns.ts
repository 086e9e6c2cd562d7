import { followAnchor, textIn } from "../source/anchors";
import { builtinTurn, type StandIn } from "../builtin/builtinTutor";
import { errorPage, helpfulPage, pageForWords, pagesNearWords } from "../handbook/pagesOnOffer";
import type { Situation } from "../model/decide";
import type { Advice } from "./consult";
import { addQuotedSteps } from "./plan";
import { replies } from "../builtin/questions";
import { predictionAt, type Prediction } from "../steps/prediction";
import type { RecordedRun } from "../steps/run";
import { allowsRung } from "../rules";
import { isRequest, type EventOf } from "../state/events";
import type { SessionContext } from "../state/sessionContext";
import { isQuestion } from "./learnerIntent";
import { tutorTurns, unansweredWords, type SessionRecord } from "../state/record";
import type { Snapshot } from "../state/sessionFiles";

type Utterance = Omit<EventOf<"said">, "type" | "id" | "obstacle"> & {
  newObstacle?: boolean;
  /** Whether the learner's last message was their answer to the open question, if that is known. */
  answered?: boolean;
};

/** Whether the code that the advice concerns has been revised since the model saw it. */
export function isStale(advice: Advice, seen: Snapshot, now: Snapshot): boolean {
  if (seen.key === now.key) return false;
  if (advice.action === "complete") return true;
  const { anchor } = advice;
  if (!anchor) return advice.question !== undefined;
  const followed = followAnchor(anchor, textIn(seen, anchor.path), textIn(now, anchor.path));
  return followed?.changed ?? true;
}

export function questionReworked({ question }: SessionRecord, snapshot: Snapshot): boolean {
  const anchor = question?.turn.anchor;
  if (!question || !anchor) return false;
  return followAnchor(anchor, question.code, textIn(snapshot, anchor.path))?.changed ?? true;
}

/** Closes the open question once a look has found it overtaken by the learner's work. */
export function retireQuestion(context: SessionContext, seen: Snapshot, cleared: boolean): void {
  const { log, notes } = context;
  const { obstacle } = log.record;
  if (cleared || questionReworked(log.record, seen)) closeOvertakenQuestion(context);
  if (cleared && obstacle.rungs.length > 0) {
    log.add({ type: "obstacle-cleared", obstacle: obstacle.number });
    notes.forgetOlderThan(seen);
  }
}

export function closeOvertakenQuestion({ log }: SessionContext): void {
  const id = log.record.question?.turn.id;
  if (id !== undefined) log.add({ type: "question-closed", id, why: "overtaken" });
}

/** How the learner took the open question. Only "helpful" leaves it open. */
export function receiveQuestion(
  how: "helpful" | "not-now" | "dismiss",
  { log }: SessionContext,
): void {
  const id = log.record.question?.turn.id;
  if (id === undefined) return;
  if (how !== "dismiss") log.add({ type: "feedback", id, value: how });
  // Closing a prediction opens the rest of the run, as "Show me" does.
  if (how !== "helpful" && log.record.question?.turn.prediction)
    log.add({ type: "predicted", id, result: "shown" });
  if (how !== "helpful") log.add({ type: "question-closed", id, why: "dismissed" });
}

export function sayAdvice(
  advice: Advice,
  { snapshot: seen, trigger }: Situation,
  context: SessionContext,
): void {
  const { call, reply, question, page, anchor, rung, messageKind } = advice;
  const general = messageKind === "general";
  addQuotedSteps(advice.plan ?? [], unansweredWords(context.log.record) ?? "", context.log);
  const followed =
    anchor && followAnchor(anchor, textIn(seen, anchor.path), context.files.textOf(anchor.path));
  const utterance: Utterance = {
    author: advice.caring ? "care" : "model",
    call,
    reply,
    question,
    page,
    input: advice.input,
    general: general || undefined,
    anchor: question ? followed?.anchor : undefined,
    // Asking what a word means is no sign of an obstacle, and the answer is no rung of help with one.
    ...((question || !general) && {
      rung,
      concept: advice.concept ?? undefined,
      newObstacle: advice.obstacle === "new",
    }),
    answered: messageKind ? messageKind === "answer" : undefined,
  };
  const { moment } = advice;
  const run = moment && context.stepper.currentRun();
  if (!run) return say(context, utterance);
  const mayAsk = question && moment.variable && allowsRung(context.rules(), "trace");
  const prediction = mayAsk && predictionAt(run, moment.step, moment.variable ?? "");
  if (prediction) return sayPrediction(context, utterance, { run, prediction }, isRequest(trigger));
  say(context, utterance);
  context.stepper.show(run, moment.step, isRequest(trigger));
}

/** The question is the host's own wording, so that it asks exactly what will be marked. */
export function sayPrediction(
  context: SessionContext,
  utterance: Utterance,
  { run, prediction }: { run: RecordedRun; prediction: Prediction },
  requested: boolean,
): void {
  const { question, line, concept } = prediction;
  const anchor = line ? { path: context.files.main.path, start: line, end: line } : undefined;
  const asks = { question, anchor, input: run.input, rung: "trace", prediction: true } as const;
  say(context, { ...utterance, concept: utterance.concept ?? concept, ...asks });
  context.stepper.stopFor(prediction, run, requested);
}

/** Lets the built-in tutor look at the code as it is now. */
export function sayBuiltin(
  situation: Situation,
  standingIn: StandIn | undefined,
  context: SessionContext,
): void {
  const { log, notes } = context;
  const { trigger, snapshot, outdated } = situation;
  const guardContext = notes.guardContext(log.record, snapshot);
  const next = context.stepper.nextPrediction();
  const turn = builtinTurn({
    prediction: next?.prediction.question,
    canRecord: context.stepper.obstacle === undefined,
    run: context.stepper.currentRun(),
    record: log.record,
    snapshot,
    trigger,
    outdated,
    guardContext,
    standingIn,
    rules: context.rules(),
    pages: {
      forWords: pageForWords(context),
      near: pagesNearWords(context),
      forError: errorPage(context),
      helpful: helpfulPage(context),
    },
  });
  const call = traceBuiltinAnswer(
    { purpose: "assess", trigger },
    turn?.question ? "question" : "silent",
    log,
  );
  // All that the built-in tutor knows of an obstacle is the kind of error.
  const last = tutorTurns(log.record).at(-1);
  const newObstacle = !standingIn && last?.author === "builtin" && last.concept !== turn?.concept;
  if (!turn) return;
  const { planSteps = [], tellsOfRun, ...words } = turn;
  if (tellsOfRun && context.stepper.prediction) receiveQuestion("dismiss", context);
  // Words that only point to a page, or say how to answer, leave the open question open.
  const answered = words.question || words.input ? undefined : false;
  addQuotedSteps(planSteps, unansweredWords(log.record) ?? "", log);
  const utterance = { ...words, author: "builtin", call, newObstacle, answered } as const;
  if (next && turn.question === next.prediction.question)
    sayPrediction(context, utterance, next, isRequest(trigger));
  else say(context, utterance);
}

/** The built-in tutor's answer is traced like a call. Returns that call's id. */
export function traceBuiltinAnswer(
  cause: Pick<EventOf<"call">, "purpose" | "trigger">,
  action: "question" | "silent",
  log: SessionContext["log"],
): number {
  const id = log.record.lastCallId + 1;
  const who = { provider: "builtin", model: "Built-in tutor" } as const;
  log.add({ type: "call", id, ...cause, ...who, latencyMs: 0, sent: "" });
  log.add({ type: "decided", call: id, action });
  return id;
}

/** Shows the page that the learner asked for. No call is behind it. */
export function sayHelpfulPage(context: SessionContext): void {
  const page = helpfulPage(context);
  say(context, { author: "builtin", call: 0, reply: replies.pageMayHelp, page, answered: false });
}

/** The host's own words, where a request would otherwise go unanswered. */
export function sayFixed(reply: string, context: SessionContext): void {
  say(context, { author: "builtin", call: context.log.record.lastCallId, reply });
}

export function say(
  { log, files }: SessionContext,
  { newObstacle, answered: known, ...utterance }: Utterance,
): void {
  const { question: open, obstacle, lastSaidId } = log.record;
  const words = unansweredWords(log.record);
  // A learner who asks something of their own has not answered the open question.
  const answered =
    words !== undefined && (known ?? !isQuestion(words)) && utterance.author !== "care";
  if (open && (answered || utterance.question)) {
    log.add({
      type: "question-closed",
      id: open.turn.id,
      why: answered ? "answered" : "overtaken",
    });
  }
  files.commit();
  const moveOn = newObstacle && obstacle.rungs.length > 0;
  log.add({
    type: "said",
    id: lastSaidId + 1,
    ...utterance,
    obstacle: obstacle.number + (moveOn ? 1 : 0),
  });
}
