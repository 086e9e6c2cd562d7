import type { ReferenceState } from "../completion/reference";
import type { Handbook } from "../handbook/handbook";
import type { PageName } from "../handbook/pagesOnOffer";
import type { LowAllowance } from "../model/allowance";
import type { Model } from "../model/model";
import type { ModelQueue } from "../model/modelQueue";
import type { Outage } from "../model/outage";
import type { Cancellation } from "../pacing/cancellation";
import type { SteadyClock } from "../pacing/steadyClock";
import type { Preferences } from "../preferences";
import type { RunInput } from "../steps/format";
import type { Stepper, StepperView } from "../steps/stepper";
import type { TeachingRules } from "../rules";
import type { FileIdentity, Trigger } from "./events";
import type { PrivateNotes } from "./privateNotes";
import type { SessionRecord } from "./record";
import type { SessionFiles } from "./sessionFiles";
import type { SessionLog } from "./sessionLog";
import type { FoundTasks } from "../task/foundTasks";

/** What every step of one tutoring session works with. It never leaves tutor/. */
export interface SessionContext {
  clock: SteadyClock;
  cancellation: Cancellation;
  log: SessionLog;
  files: SessionFiles;
  calls: ModelQueue;
  notes: PrivateNotes;
  stepper: Stepper;
  rules(): TeachingRules;
  preferences(): Preferences;
  handbook(): Handbook;
}

/** The facts that the view and the refusals are worked out from. None of them is private. */
export interface SessionState {
  foundTasks: FoundTasks;
  record: SessionRecord;
  rules: TeachingRules;
  attention: Preferences["attention"];
  model?: Pick<Model, "provider" | "name">;
  /** Its `until` is by the computer's clock. */
  outage?: Outage & { retrying: boolean };
  lowAllowance?: LowAllowance;
  /** What the model is looking at, or is about to. */
  busyWith?: Trigger;
  /** The learner is waiting for an answer. */
  answering: boolean;
  handbook: Handbook;
  errorPage?: PageName;
  helpfulPage?: PageName;
  stepper?: StepperView;
  suggestedInput?: RunInput;
  /** Why no run can be recorded. */
  recordingObstacle?: string;
  checks: { on: boolean; running: boolean };
  reference?: ReferenceState;
  /** A file that has grown past the limit, which stops all watching. */
  oversized?: FileIdentity;
  textOf(path: string): string;
}
