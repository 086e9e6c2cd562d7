import { followAnchor, textIn } from "./anchors";
import { builtinTurn, type BuiltinTurn } from "./builtin/builtinTutor";
import type { Advice, Situation } from "./consult";
import type { EventOf } from "./events";
import type { Parts } from "./parts";
import { isQuestion } from "./plainWords";
import { tutorTurns, unansweredWords, type SessionRecord } from "./record";
import type { Snapshot } from "./sessionFiles";

type Utterance = BuiltinTurn & Pick<EventOf<"said">, "author" | "call"> & { newObstacle?: boolean };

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
export function retireQuestion(parts: Parts, seen: Snapshot, cleared: boolean): void {
  const { log, notes } = parts;
  const { obstacle } = log.record;
  if (cleared || questionReworked(log.record, seen)) closeOvertakenQuestion(parts);
  if (cleared && obstacle.rungs.length > 0) {
    log.add({ type: "obstacle-cleared", obstacle: obstacle.number });
    notes.forgetOlderThan(seen);
  }
}

export function closeOvertakenQuestion({ log }: Parts): void {
  const id = log.record.question?.turn.id;
  if (id !== undefined) log.add({ type: "question-closed", id, why: "overtaken" });
}

/** How the learner took the open question. Only "helpful" leaves it open. */
export function receiveQuestion(
  how: "helpful" | "not-now" | "dismiss",
  { log }: Parts,
): string | undefined {
  const id = log.record.question?.turn.id;
  if (id === undefined) return "There is no open question.";
  if (how !== "dismiss") log.add({ type: "feedback", id, value: how });
  if (how !== "helpful") log.add({ type: "question-closed", id, why: "dismissed" });
  return undefined;
}

export function sayAdvice(advice: Advice, seen: Snapshot, parts: Parts): void {
  const { call, reply, question, anchor, rung } = advice;
  const followed =
    anchor && followAnchor(anchor, textIn(seen, anchor.path), parts.files.textOf(anchor.path));
  say(parts, {
    author: advice.caring ? "care" : "model",
    call,
    reply,
    question,
    anchor: question ? followed?.anchor : undefined,
    rung: rung ?? undefined,
    concept: advice.concept ?? undefined,
    newObstacle: advice.obstacle === "new",
  });
}

/** Lets the built-in tutor look at the code as it is now. Its answer is traced like a call. */
export function sayBuiltin(situation: Situation, standingIn: boolean, parts: Parts): void {
  const { log, notes } = parts;
  const { trigger, snapshot, outdated } = situation;
  const context = notes.guardContext(log.record, snapshot);
  const turn = builtinTurn({
    record: log.record,
    snapshot,
    trigger,
    outdated,
    context,
    standingIn,
    rules: parts.rules(),
  });
  const call = log.record.lastCallId + 1;
  const who = { provider: "builtin", model: "Built-in tutor" } as const;
  log.add({ type: "call", id: call, purpose: "assess", trigger, ...who, latencyMs: 0, sent: "" });
  log.add({ type: "decided", call, action: turn?.question ? "question" : "silent" });
  // All that the built-in tutor knows of an obstacle is the kind of error.
  const last = tutorTurns(log.record).at(-1);
  const newObstacle = !standingIn && last?.author === "builtin" && last.concept !== turn?.concept;
  if (turn) say(parts, { ...turn, author: "builtin", call, newObstacle });
}

/** The host's own words, where a request would otherwise go unanswered. */
export function sayFixed(reply: string, parts: Parts): void {
  say(parts, { author: "builtin", call: parts.log.record.lastCallId, reply });
}

function say({ log, files }: Parts, { newObstacle, ...utterance }: Utterance): void {
  const { question: open, obstacle, lastSaidId } = log.record;
  const words = unansweredWords(log.record);
  // A learner who asks something of their own has not answered the open question.
  const answered = words !== undefined && !isQuestion(words) && utterance.author !== "care";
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
