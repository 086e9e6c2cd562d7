export type { Invitation, Teaching } from "../learning/checkpoint/view";
export type { Level } from "../learning/events";
export type { Bug } from "../learning/model/bug";
export type { ReasoningRecord } from "../learning/reasoningRecord";
export {
  anotherGo,
  completionNames,
  levelNames,
  markings,
  outcomeInWords,
  predictingOffer,
  scoreInWords,
  stageNames,
  verdictInWords,
  versionInWords,
} from "../learning/checkpoint/wording";
