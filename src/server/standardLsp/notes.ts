import type { Cue, OfferedChecks, View } from "../../protocol/methods";
import {
  alertNews,
  approvalTerms,
  checksSummary,
  courseWarnings,
  outageText,
  placeOf,
  spelledOut,
  tutorText,
} from "../plainSurface";

/** Something that stays in sight as a diagnostic. */
export interface Note {
  code: "question" | "reply" | "state" | "approval";
  text: string;
  cue?: Cue;
  /** Beside the learner's last edit or command. With neither this nor a cue: on the first line. */
  nearLearner?: boolean;
}

/** What this surface remembers beside the engine's view. */
export interface Memory {
  /** Checks whose exact commands are on show, and which can therefore be approved. */
  review: OfferedChecks[];
  /** A reply stays until the learner goes back to their code. */
  lastReadTurn?: number;
  /** The learner is typing while the tutor is paused or finished. */
  editedUnwatched?: boolean;
}

export function howToSetTask({ proposal, phase }: View): string {
  const ways = "Write it in a comment that starts with @socratic-task, or run socratic.setTask.";
  if (phase === "inferring") return `Working out what the task might be. ${ways}`;
  return proposal
    ? `Is this your task? “${proposal}” Confirm it with the code action. Or: ${ways}`
    : `The tutor needs to know your task. ${ways}`;
}

export function statusText(view: View): string {
  if (view.phase === "confirming") return howToSetTask(view);
  if (view.outage && view.phase === "active") return outageText(view.outage);
  return `${view.status.label}. ${view.status.detail}`;
}

export function notesOf(view: View, memory: Memory): Note[] {
  const { question, phase, status, outage, course, journalProblem } = view;
  if (phase === "ended") return [];
  const notes: Note[] = [];
  if (question)
    notes.push({ code: "question", text: question.text, cue: question.cue, nearLearner: true });
  const last = view.dialogue.at(-1);
  if (phase === "active" && last?.role === "tutor" && last.reply && last.id !== memory.lastReadTurn)
    notes.push({ code: "reply", text: last.reply, cue: question?.cue, nearLearner: true });

  const isImpaired = phase === "active" && (outage || status.kind === "not-watching");
  const isIdle = phase === "paused" || phase === "complete";
  const states = [
    (phase === "confirming" || isImpaired) && statusText(view),
    isIdle && memory.editedUnwatched && `Not watching. ${statusText(view)}`,
    journalProblem,
    ...(course ? courseWarnings(course) : []),
    course?.alertOffer &&
      `${course.alertOffer.text} To agree, run socratic.allowAlerts with your name.`,
  ];
  for (const text of states) if (text) notes.push({ code: "state", text });
  for (const [index, { title, command }] of memory.review.entries()) {
    const text = `Checks ${index + 1}: ${title}\n${spelledOut(command)}\n${approvalTerms}`;
    notes.push({ code: "approval", text, nearLearner: true });
  }
  return notes;
}

/** What has changed between two views of a session, for the editor's message area. */
export function newsOf(view: View, before: View | undefined): string[] {
  const [now, then] = [headlines(view), before ? headlines(before) : []];
  const news = now.filter((text) => !then.includes(text));
  const lastHeard = before?.dialogue.findLast((turn) => turn.role === "tutor")?.id ?? 0;
  for (const turn of view.dialogue) {
    if (turn.role !== "tutor" || turn.id <= lastHeard) continue;
    if (turn.reply) news.push(turn.reply);
    // The question itself is a diagnostic: a long message would make some editors stop for a key.
    const cue = view.question?.cue;
    if (turn.id === view.question?.id)
      news.push(cue ? `A question about ${placeOf(cue)}.` : "A question for you.");
  }
  return news;
}

function headlines(view: View): string[] {
  const { phase, status, outage, checks, course } = view;
  const isWorking = phase === "active" && !outage && status.kind !== "not-watching";
  const lines = [
    isWorking ? `Watching ${view.files.map(({ path }) => path).join(", ")}.` : statusText(view),
    status.kind === "held-back" && statusText(view),
    tutorText(view),
    course && [`Course: ${course.name}.`, ...course.rules].join(" "),
    course && alertNews(course),
    checks.report && !checks.running && checksSummary(checks.report),
  ];
  return lines.filter((text) => typeof text === "string");
}
