import type { Action, CheckpointAction, Problem, Trace, View } from "./methods";

/** A choice that the learner is asked for once. */
export type Offer = "read-runs" | "snooze-completions";

/** Buttons that lead to the editor's own dialogs. */
export type Shortcut =
  | "start"
  | "explore"
  | "chooseModel"
  | "setUpChecks"
  | "showTrace"
  | "summary"
  | "record"
  | "showProgress"
  | "practise"
  | "courseRules"
  | "handIn"
  | "showLine"
  | "installCodex"
  | "signIn"
  | "useSuccessor"
  | "useBuiltin"
  | "openSettings";

export type ViewAction = Action | { kind: "checkpoint"; step: CheckpointAction };

export type ToWebview =
  | { type: "view"; view: View | undefined; offer: Offer | undefined; problem: Problem }
  | { type: "trace"; trace: Trace }
  | { type: "acted"; id: number; problem: Problem }
  | { type: "focus-reply" };

export type FromWebview =
  | { type: "ready" }
  | { type: "typing" }
  | { type: "act"; id: number; action: ViewAction }
  | { type: "shortcut"; name: Shortcut }
  | { type: "offer"; offer: Offer; accepted: boolean }
  | { type: "dispute"; id: string };
