import type { Handbook } from "../../tutor/handbook/handbook";
import type { LentModel } from "../../tutor/model/sideCalls";
import type { TeachingRules } from "../../tutor/rules";
import type { Recorder } from "../../tutor/steps/stepper";
import type { LearningEvent } from "../events";
import type { SessionHistory } from "../sessionHistory";

export interface CheckpointPorts {
  model: LentModel;
  /** Absent where no program can be run. */
  recorder?: Recorder;
  /** The tests beside the task's file, whose calls show what its functions take. */
  testTexts?(): Promise<string[]>;
  isComplete(): boolean;
  rules(): TeachingRules;
  handbook(): Handbook;
  /** Kept up to date with every event, those given to `add` included. */
  history: SessionHistory;
  /** The learner's other sessions on this task, whose words are no more their own than these are. */
  earlierHistories?(): Promise<SessionHistory[]>;
  add(event: LearningEvent): void;
  onChange(): void;
}
