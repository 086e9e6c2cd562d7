import type { JournalEvent } from "../../learning/events";
import { reasoningRecord, type ReasoningRecord } from "../../learning/reasoningRecord";
import { historyOf } from "../../learning/sessionHistory";
import type { Rung } from "../../tutor/model/decision";
import type { ErrorKind, RunError } from "../../tutor/runs/errorKinds";
import { clip } from "../../tutor/text/clip";
import { compactDiff } from "../../tutor/source/compactDiff";
import { wordsSaid } from "../../tutor/dialogue/turnText";
import { headlineOf } from "../reportLabels";
import { codeStatesOf } from "./codeStates";
import { lastFailure, type FailingProgram, type Failure } from "./failure";
import { reviewQuestions, type Review } from "./questionReview";
import { longestLoop, type StuckLoop } from "./stuckLoop";
import { sessionResultOf, type SessionResult } from "./sessionResult";

export interface Moment {
  time: number;
  headline: string;
  /** How often it happened in a row. */
  times: number;
  words?: string;
  verdict?: Review["verdict"];
}

export interface FlaggedQuestion extends Omit<Review, "code"> {
  words: string;
  /** From the code when it was asked to the code that worked. */
  change: string;
}

/** What is needed only for a learner's own part of the page. */
export interface SessionDetail {
  timeline: Moment[];
  record: ReasoningRecord;
  program?: FailingProgram;
}

/** What the class's figures need of one tutoring session. Its texts are not masked yet. */
export interface SessionSummary extends SessionResult {
  loop?: StuckLoop;
  failure?: Failure;
  /** The first few questions that the learner asked. */
  asked: string[];
  /** A reference approach was shown. A checkpoint's talk of the solution is none. */
  revealed: boolean;
  /** The first message of each kind of error. It is empty in a hand-in without code. */
  errors: [ErrorKind, string][];
  nudges: number;
  replies: number;
  rungs: Rung[];
  verdicts: Review["verdict"][];
  flagged: FlaggedQuestion[];
  provocationsNoted: boolean;
}

const inTimeline: ReadonlySet<JournalEvent["type"]> = new Set([
  "started",
  "run",
  "checked",
  "asked",
  "said",
  "paused",
  "resumed",
  "completed",
  "revealed",
  "reopened",
  "checkpoint-answer",
  "checkpoint-ended",
] as const);

/** The events must be free of safety concerns already. */
export function summarise(events: readonly JournalEvent[]): {
  summary: SessionSummary;
  detail: SessionDetail;
} {
  const reviews = reviewQuestions(events);
  const { failure, program } = lastFailure(codeStatesOf(events)) ?? {};
  const summary: SessionSummary = {
    ...sessionResultOf(events),
    loop: longestLoop(events),
    failure,
    asked: questionsIn(events),
    revealed: events.some(({ type }) => type === "revealed"),
    errors: [],
    nudges: 0,
    replies: 0,
    rungs: [],
    verdicts: [...reviews.values()].map(({ verdict }) => verdict),
    flagged: [...reviews].flatMap(([said, { code, ...review }]) =>
      code
        ? { ...review, words: wordsSaid(said), change: compactDiff(code.before, code.after).text }
        : [],
    ),
    provocationsNoted: false,
  };
  const timeline: Moment[] = [];
  for (const event of events) {
    count(summary, event);
    if (!inTimeline.has(event.type)) continue;
    const headline = headlineOf(event);
    const words = event.type === "said" ? wordsSaid(event) : quoteOf(event);
    const last = timeline.at(-1);
    if (event.type !== "said" && last?.headline === headline && last.words === words) {
      last.times++;
      continue;
    }
    const verdict = event.type === "said" ? reviews.get(event)?.verdict : undefined;
    timeline.push({ time: event.time, headline, times: 1, words, verdict });
  }
  const record = { ...reasoningRecord(historyOf(events)), sawReference: summary.revealed };
  return { summary, detail: { timeline, record, program } };
}

const mostQuestions = 5;
const longestQuestion = 200;
/** Many learners type no question mark. */
const asking =
  /[?？¿؟]|^(?:what|why|how|where|when|which|can|could|should|does|do i|is (?:it|there|this)|help|i (?:don'?t|do not) (?:get|understand))\b/i;

function questionsIn(events: readonly JournalEvent[]): string[] {
  const messages = events.flatMap((event) => (event.type === "asked" && event.text) || []);
  // "6?" is a guess at the tutor's own question.
  return messages
    .filter((text) => asking.test(text.trim()) && /\p{L}[^]*\s|\p{Script=Han}/u.test(text.trim()))
    .slice(0, mostQuestions)
    .map((text) => clip(text.trim(), longestQuestion));
}

const longestError = 200;

/** Checks run at every pause in typing, so code that does not build is often just unfinished. */
function errorOf(event: JournalEvent): RunError | undefined {
  if (event.type === "checked" && event.report.outcome !== "build-failed") return event.error;
  return event.type === "run" ? event.error : undefined;
}

function quoteOf(event: JournalEvent): string | undefined {
  const error = errorOf(event);
  if (error) return clip(error.message, longestError);
  return event.type === "asked" || event.type === "checkpoint-answer" ? event.text : undefined;
}

function count(summary: SessionSummary, event: JournalEvent): void {
  if (event.type === "asked" && event.kind === "nudge") summary.nudges++;
  if (event.type === "asked" && event.kind === "reply") summary.replies++;
  if (event.type === "said" && event.rung) summary.rungs.push(event.rung);
  if (event.type === "care" && event.notedForTeacher) summary.provocationsNoted = true;
  const error = errorOf(event);
  if (error && !summary.errors.some(([kind]) => kind === error.kind)) {
    summary.errors.push([error.kind, clip(error.message, longestError)]);
  }
}
