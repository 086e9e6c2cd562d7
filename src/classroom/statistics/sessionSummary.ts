import type { JournalEvent } from "../../learning/events";
import { reasoningRecord, type ReasoningRecord } from "../../learning/reasoningRecord";
import { storyOf } from "../../learning/story";
import type { Rung } from "../../tutor/decision";
import type { ErrorKind } from "../../tutor/errorKinds";
import { clip } from "../../tutor/text/clip";
import { compactDiff } from "../../tutor/text/compactDiff";
import { wordsSaid } from "../../tutor/text/spoken";
import { headlineOf } from "../wording";
import { reviewQuestions, type Review } from "./questionReview";
import { longestLoop, type StuckLoop } from "./stuckLoop";
import { workOf, type Work } from "./work";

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
}

/** What the class's figures need of one tutoring session. Its texts are not masked yet. */
export interface SessionSummary extends Work {
  loop?: StuckLoop;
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
  const summary: SessionSummary = {
    ...workOf(events),
    loop: longestLoop(events),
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
  return { summary, detail: { timeline, record: reasoningRecord(storyOf(events)) } };
}

const longestError = 200;

function quoteOf(event: JournalEvent): string | undefined {
  if (event.type === "run") return event.error && clip(event.error.message, longestError);
  return event.type === "asked" || event.type === "checkpoint-answer" ? event.text : undefined;
}

function count(summary: SessionSummary, event: JournalEvent): void {
  if (event.type === "asked" && event.kind === "nudge") summary.nudges++;
  if (event.type === "asked" && event.kind === "reply") summary.replies++;
  if (event.type === "said" && event.rung) summary.rungs.push(event.rung);
  if (event.type === "care" && event.notedForTeacher) summary.provocationsNoted = true;
  const error = event.type === "run" ? event.error : undefined;
  if (error && !summary.errors.some(([kind]) => kind === error.kind)) {
    summary.errors.push([error.kind, clip(error.message, longestError)]);
  }
}
