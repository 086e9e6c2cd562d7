import type { EventOf, Timed } from "../../tutor/state/events";
import { clip } from "../../tutor/text/clip";
import type { Evidence, JournalEvent, LearningEventOf, Lesson, Stage } from "../events";
import { Obstacles, type Obstacle, type UnaidedFix } from "./obstacles";

export type Finding = Evidence & { stage: Stage; time: number; justExplained?: boolean };

/** What the learner said that their own program would do, marked by running it. */
export interface MarkedPrediction {
  concept: string;
  time: number;
  right: boolean;
  inCheckpoint: boolean;
  /** The answer was one of two, or the task gave it away. */
  easy?: boolean;
}

export type PracticeAnswer = Timed<Omit<LearningEventOf<"practised">, "type">>;
export type Recall = Timed<Omit<LearningEventOf<"recalled">, "type">>;

/** What the learner model keeps of one journal. It is plain JSON, and small. */
export interface SessionDigest {
  /** Empty when the journal has no `started` line. */
  id: string;
  /** The time of the first event, or 0 when there is none. */
  startedAt: number;
  /** The lesson's title, else the task's heading or start, else the file's path. */
  title: string;
  /** The same for every attempt at one task: the lesson's id, else the task's text, else the file. */
  task: string;
  language?: string;
  lesson?: Pick<Lesson, "id" | "concepts" | "ownConcepts">;
  /** The completion that stands. `helped` means that the tutor had spoken before it. */
  completion?: { basis: EventOf<"completed">["basis"]; time: number; helped: boolean };
  /** They gave up, or worked on after seeing the reference. */
  assisted: boolean;
  /** They saw the reference, or a model discussed the finished task with them. */
  sawReference: boolean;
  obstacles: Obstacle[];
  unaidedFixes: UnaidedFix[];
  /** How the latest checkpoint ended. */
  checkpoint?: LearningEventOf<"checkpoint-ended">["result"];
  /** From judged checkpoints alone. */
  findings: Finding[];
  predictions: MarkedPrediction[];
  recalls: Recall[];
  practice?: PracticeAnswer[];
}

const longestTitle = 60;
const longestTask = 300;

/** Any list of events will do: a journal may be partial, reopened, or hold recalls alone. */
export function digest(events: readonly JournalEvent[]): SessionDigest {
  const digester = new Digester(events[0]?.time ?? 0);
  for (const event of events) digester.add(event);
  return digester.finish();
}

/** A digest's `task`, for a session without a lesson. */
export function taskKeyOf(text: string, longest = longestTask): string {
  return clip(text.replace(/\s+/g, " ").trim(), longest).toLowerCase();
}

class Digester {
  private readonly session: SessionDigest;
  private readonly obstacles = new Obstacles();
  /** The concept of each prediction that the tutor asked for, by the question's id. */
  private readonly asked = new Map<number, string>();
  private helped = false;
  private judged = false;

  constructor(startedAt: number) {
    this.session = {
      id: "",
      startedAt,
      title: "",
      task: "",
      assisted: false,
      sawReference: false,
      obstacles: [],
      unaidedFixes: this.obstacles.unaidedFixes,
      findings: [],
      predictions: [],
      recalls: [],
    };
  }

  add(event: JournalEvent): void {
    this.addToIdentity(event);
    this.addToOutcome(event);
    this.addToPredictions(event);
    this.obstacles.add(event);
  }

  finish(): SessionDigest {
    const { session } = this;
    session.obstacles = this.obstacles.list(session.completion !== undefined && !session.assisted);
    return session;
  }

  private addToIdentity(event: JournalEvent): void {
    const { session } = this;
    if (event.type === "started") {
      session.id = event.session;
      session.language = event.file.language;
      session.title ||= event.file.path;
      session.task ||= event.file.uri;
    } else if (event.type === "task" && !session.lesson) {
      const heading = /^\s*#+ +(.+)/.exec(event.text)?.[1];
      session.title = clip((heading ?? event.text).replace(/\s+/g, " ").trim(), longestTitle);
      session.task = taskKeyOf(event.text);
    } else if (event.type === "lesson") {
      const { id, title, concepts, ownConcepts } = event.lesson;
      session.lesson = { id, concepts: [...new Set(concepts)], ownConcepts };
      session.title = title;
      session.task = id;
    }
  }

  private addToOutcome(event: JournalEvent): void {
    const { session } = this;
    const { time } = event;
    if (event.type === "said" && event.author !== "care") {
      // What a word means is no help with this task in particular.
      this.helped ||= !event.general || event.question !== undefined;
    } else if (event.type === "completed") {
      session.completion = { basis: event.basis, time, helped: this.helped };
      session.assisted ||= event.basis === "gave-up";
    } else if (event.type === "revealed" || event.type === "debriefed") {
      session.sawReference = true;
    } else if (event.type === "helped-earlier") {
      this.helped = true;
    } else if (event.type === "reopened") {
      session.completion = undefined;
      session.assisted ||= session.sawReference;
    } else if (event.type === "checkpoint-began") {
      this.judged = event.judged;
    } else if (event.type === "checkpoint-evidence" && this.judged) {
      const { stage, justExplained } = event;
      session.findings.push(
        ...event.evidence.map((one) => ({ ...one, stage, time, justExplained })),
      );
    } else if (event.type === "checkpoint-ended") {
      session.checkpoint = event.result;
    } else if (event.type === "recalled") {
      const { type: _type, ...recall } = event;
      session.recalls.push(recall);
    } else if (event.type === "practised") {
      const { type: _type, ...answer } = event;
      (session.practice ??= []).push(answer);
    }
  }

  private addToPredictions(event: JournalEvent): void {
    const { time } = event;
    if (event.type === "said" && event.prediction && event.concept) {
      this.asked.set(event.id, event.concept);
    } else if (event.type === "predicted" && event.result !== "shown") {
      const concept = this.asked.get(event.id);
      const right = event.result === "right";
      if (concept) this.session.predictions.push({ concept, time, right, inCheckpoint: false });
    } else if (event.type === "checkpoint-predicted" && event.result !== "shown") {
      const { concept, easy } = event;
      const right = event.result === "right";
      this.session.predictions.push({ concept, time, right, easy, inCheckpoint: true });
    }
  }
}
