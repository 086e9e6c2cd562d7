import type { EventOf, Timed } from "../../tutor/events";
import { clip } from "../../tutor/text/clip";
import type { Evidence, JournalEvent, LearningEventOf, Lesson, Stage } from "../events";
import { bugBetween, type Bug, type Sighting } from "./bug";

export interface Obstacle {
  number: number;
  time: number;
  concept?: string;
  /** The first question that the tutor asked about it. */
  question?: string;
  /** Present when the task was finished unassisted, and the code in question changed. */
  bug?: Bug;
}

export type Finding = Evidence & { stage: Stage; time: number };
export type Recall = Timed<Omit<LearningEventOf<"recalled">, "type">>;

/** What the learner model keeps of one journal. It is plain JSON, and small. */
export interface SessionDigest {
  /** Empty when the journal has no `started` line. */
  id: string;
  /** The time of the first event, or 0 when there is none. */
  startedAt: number;
  /** The lesson's title, else the start of the task, else the file's path. */
  title: string;
  /** The same for every attempt at one task: the lesson's id, else the task's text, else the file. */
  task: string;
  language?: string;
  lesson?: Pick<Lesson, "id" | "concepts">;
  /** The completion that stands. `helped` means that the tutor had spoken before it. */
  completion?: { basis: EventOf<"completed">["basis"]; time: number; helped: boolean };
  /** They gave up, or worked on after seeing the reference. */
  assisted: boolean;
  /** They saw the reference, or a model discussed the finished task with them. */
  sawReference: boolean;
  obstacles: Obstacle[];
  /** From judged checkpoints alone. */
  findings: Finding[];
  recalls: Recall[];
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
  private readonly obstacles = new Map<number, Obstacle>();
  private readonly sightings = new Map<number, Sighting>();
  /** A file keeps its entry when it moves, so a sighting can always find how it ended up. */
  private readonly files = new Map<string, Sighting["file"]>();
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
      findings: [],
      recalls: [],
    };
  }

  add(event: JournalEvent): void {
    this.addToIdentity(event);
    this.addToCode(event);
    this.addToOutcome(event);
    if (event.type === "said" && event.author !== "care") this.addToObstacles(event);
  }

  finish(): SessionDigest {
    const { session } = this;
    const ownWork = session.completion !== undefined && !session.assisted;
    session.obstacles = [...this.obstacles.values()].map((obstacle) => {
      const sighting = this.sightings.get(obstacle.number);
      return { ...obstacle, bug: ownWork && sighting ? bugBetween(sighting) : undefined };
    });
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
      session.title = clip(event.text.replace(/\s+/g, " ").trim(), longestTitle);
      session.task = taskKeyOf(event.text);
    } else if (event.type === "lesson") {
      const { id, title, concepts } = event.lesson;
      session.lesson = { id, concepts: [...new Set(concepts)] };
      session.title = title;
      session.task = id;
    }
  }

  private addToCode(event: JournalEvent): void {
    if (event.type === "revision") {
      const file = this.files.get(event.path);
      if (file) file.code = event.code;
      else this.files.set(event.path, { code: event.code });
    } else if (event.type === "completed") {
      for (const file of this.files.values()) file.finished = file.code;
    } else if (event.type === "file-moved") {
      const file = this.files.get(event.from);
      this.files.delete(event.from);
      if (file) this.files.set(event.file.path, file);
    }
  }

  private addToOutcome(event: JournalEvent): void {
    const { session } = this;
    const { time } = event;
    if (event.type === "completed") {
      session.completion = { basis: event.basis, time, helped: this.helped };
      session.assisted ||= event.basis === "gave-up";
    } else if (event.type === "revealed" || event.type === "debriefed") {
      session.sawReference = true;
    } else if (event.type === "reopened") {
      session.completion = undefined;
      session.assisted ||= session.sawReference;
    } else if (event.type === "checkpoint-began") {
      this.judged = event.judged;
    } else if (event.type === "checkpoint-evidence" && this.judged) {
      session.findings.push(...event.evidence.map((one) => ({ ...one, stage: event.stage, time })));
    } else if (event.type === "recalled") {
      const { type: _type, ...recall } = event;
      session.recalls.push(recall);
    }
  }

  private addToObstacles(said: Timed<EventOf<"said">>): void {
    const { obstacle: number, time, concept, question, anchor } = said;
    this.helped = true;
    if (concept === undefined && question === undefined) return;
    const obstacle = this.obstacles.get(number) ?? { number, time };
    obstacle.concept ??= concept;
    obstacle.question ??= question;
    this.obstacles.set(number, obstacle);
    const file = anchor && this.files.get(anchor.path);
    if (anchor && file && !this.sightings.has(number)) {
      this.sightings.set(number, { anchor, code: file.code, file });
    }
  }
}
