import type { CourseInvitation } from "../../protocol/course";
import { plainText } from "../../protocol/markdown";
import type { Cue, OfferedChecks, View } from "../../protocol/methods";
import {
  alertNews,
  allowanceText,
  approvalTerms,
  checksSummary,
  courseWarnings,
  cueText,
  invitationWords,
  formatNote,
  outageText,
  successionNote,
  taskTerms,
  tutorText,
} from "../../protocol/wording";

/** Something that stays in sight as a diagnostic. */
export interface Note {
  code: "question" | "reply" | "page" | "state" | "approval";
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

export function howToSetTask({ proposal, phase, taskOffers: [offer] = [] }: View): string {
  const ways = "Write it in a comment that starts with @socratic-task, or run socratic.setTask.";
  if (phase === "inferring") return `Working out what the task might be. ${ways}`;
  if (offer)
    return `Is your task the one from ${offer.origin}? Read it beside your code, and confirm it with the code action. Or: ${ways}`;
  return proposal
    ? `Is this your task? “${proposal}” Confirm it with the code action. Or: ${ways}`
    : `The tutor needs to know your task. ${ways}`;
}

export function statusText(view: View): string {
  if (view.phase === "confirming") return howToSetTask(view);
  if (view.outage && view.phase === "active") return outageText(view.outage);
  if (view.lowAllowance && view.status.kind !== "not-watching")
    return allowanceText(view.lowAllowance);
  return `${view.status.label}. ${view.status.detail}`;
}

export function notesOf(view: View, memory: Memory): Note[] {
  const { question, phase, status, outage, course, journalProblem } = view;
  if (phase === "ended") return [];
  const notes: Note[] = [];
  if (question)
    notes.push({ code: "question", text: question.text, cue: question.cue, nearLearner: true });
  const last = view.dialogue.at(-1);
  const isCurrent = phase === "active" || last?.afterTask;
  if (isCurrent && last?.role === "tutor" && last.id !== memory.lastReadTurn) {
    const { reply, page } = last;
    const place = { cue: question?.cue, nearLearner: true };
    if (reply) notes.push({ code: "reply", text: plainText(reply), ...place });
    if (page) {
      const text = `${page.title}\n\n${plainText(view.pages[page.id] ?? "")}`;
      notes.push({ code: "page", text, ...place });
    }
  }

  const isImpaired =
    phase === "active" && (outage || view.lowAllowance || status.kind === "not-watching");
  const isIdle = phase === "paused" || phase === "complete";
  const states = [
    (phase === "confirming" || isImpaired) && statusText(view),
    ...(view.taskOffers ?? []).map(
      ({ origin, text }) => `From ${origin}:\n\n${plainText(text)}\n\n${taskTerms(view)}`,
    ),
    ...(view.taskProblems ?? []),
    isIdle &&
      (memory.editedUnwatched || view.completionDoubt === "code-changed") &&
      `Not watching. ${statusText(view)}`,
    journalProblem,
    ...(course ? courseWarnings(course) : []),
    course?.invitation && invitationText(view, course.invitation),
    course?.alertOffer &&
      `${course.alertOffer.text} To agree, run socratic.allowAlerts with your name.`,
  ];
  for (const text of states) if (text) notes.push({ code: "state", text });
  for (const [index, { title, command }] of memory.review.entries()) {
    const text = `Checks ${index + 1}: ${title}\n${command}\n${approvalTerms}`;
    notes.push({ code: "approval", text, nearLearner: true });
  }
  return notes;
}

function invitationText(view: View, invitation: CourseInvitation): string {
  const { title, sentences } = invitationWords(view, invitation);
  const { command, key } = invitation;
  const how = key ? "Run socratic.join with your key." : "A code action accepts or declines.";
  return [title, ...sentences, ...(command ? [command, approvalTerms] : []), how].join("\n");
}

/** What has changed between two views of a session, for the editor's message area. */
export function newsOf(view: View, before: View | undefined): string[] {
  const [now, then] = [headlines(view), before ? headlines(before) : []];
  const news = now.filter((text) => !then.includes(text));
  const lastHeard = before?.dialogue.findLast((turn) => turn.role === "tutor")?.id ?? 0;
  for (const turn of view.dialogue) {
    if (turn.role !== "tutor" || turn.id <= lastHeard) continue;
    if (turn.reply) news.push(plainText(turn.reply));
    if (turn.page) news.push(`“${turn.page.title}” is beside your code.`);
    // A page or a question is a diagnostic: a long message would make some editors stop for a key.
    const cue = view.question?.cue;
    if (turn.id === view.question?.id)
      news.push(cue ? `A question about ${cueText(cue)}.` : "A question for you.");
  }
  return news;
}

function headlines(view: View): string[] {
  const { phase, status, outage, checks, course } = view;
  const isWorking =
    phase === "active" && !outage && !view.lowAllowance && status.kind !== "not-watching";
  const lines = [
    isWorking ? `Watching ${view.files.map(({ path }) => path).join(", ")}.` : statusText(view),
    status.kind === "held-back" && statusText(view),
    ...(view.taskProblems ?? []),
    tutorText(view),
    successionNote(view, (model) => `To use it, add --model ${model}.`),
    course && [`Course: ${course.name}.`, ...course.rules].join(" "),
    course && alertNews(course),
    view.stepper?.problem,
    checks.report && !checks.running && checksSummary(checks.report),
    checks.report && !checks.running && formatNote(checks.report.failures),
  ];
  return lines.filter((text) => typeof text === "string");
}
