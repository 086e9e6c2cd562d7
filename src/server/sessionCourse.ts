import type { JournalEvent, LearningEvent, Lesson } from "../learning/events";
import type { CourseView } from "../protocol/course";
import type { Settings } from "../protocol/messages";
import { openRules, type TeachingRules } from "../tutor/rules";
import type { Project } from "./project";

export interface CoursePorts {
  /** Journals an event in the session. */
  add(event: LearningEvent): void;
  changed(): void;
}

/** The course that one session's file belongs to. Without a course file, nothing is restricted. */
export class SessionCourse {
  readonly name: string | undefined = undefined;
  readonly rules: TeachingRules = openRules;
  readonly allows = { runs: true, otherFiles: true, generatedCases: true, assist: true };
  /** What the course gives for this file. A command still needs the learner's approval. */
  readonly assignment: { task?: string; lesson?: Lesson; command?: string } = {};
  /** The folder of the course's own exercises. */
  readonly exercises: string | undefined = undefined;

  /** `path` is the session's name for the task's file. Never rejects. */
  static load(_project: Project, _path: string): Promise<SessionCourse> {
    return Promise.resolve(new SessionCourse());
  }

  /** Rereads the course file, and returns whether its rules have changed. Never rejects. */
  refresh(): Promise<boolean> {
    return Promise.resolve(false);
  }

  /** The learner's settings, tightened. A model that is not allowed becomes the built-in tutor. */
  restrict(settings: Settings): Settings {
    return settings;
  }

  /** Called once, when the session is open. */
  attach(_ports: CoursePorts, _earlier: readonly JournalEvent[]): void {}

  /** Called for each new event of the session. */
  onEvent(_event: JournalEvent): void {}

  /** `settings` are the learner's own, before they are tightened. */
  view(_settings: Settings): CourseView | undefined {
    return undefined;
  }
}
