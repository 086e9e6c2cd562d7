import type { Clock } from "./clock";
import type { ModelLine } from "./modelLine";
import type { PrivateNotes } from "./privateNotes";
import type { TeachingRules } from "./rules";
import type { SessionFiles } from "./sessionFiles";
import type { SessionLog } from "./sessionLog";

/** What every step of one tutoring session works with. */
export interface Parts {
  clock: Clock;
  log: SessionLog;
  files: SessionFiles;
  line: ModelLine;
  notes: PrivateNotes;
  rules(): TeachingRules;
}
