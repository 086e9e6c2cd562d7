import type { Action, CheckpointAction, Problem, Trace, View } from "./methods";

/** A choice that the learner is asked for once. */
export type Offer = "read-runs" | "snooze-completions" | RunsOffer;

/** A way to run code that the tutor can read, for when the learner's own way hides it. */
export type RunsOffer = "other-terminal" | "shell-integration" | "code-runner";

/** Why a run was not read. The command itself goes nowhere. */
export type UnreadRun = "other-command" | "no-consent" | "course";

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
  | "showReference"
  | "showSteps"
  | "installCodex"
  | "signIn"
  | "useSuccessor"
  | "useBuiltin"
  | "openSettings";

export type ViewAction = Action | { kind: "checkpoint"; step: CheckpointAction };

/** Half-written texts, by the name of their box. */
export type Drafts = Record<string, string>;

export type ToWebview =
  | {
      type: "view";
      view: View | undefined;
      offer: Offer | undefined;
      unreadRun?: UnreadRun;
      drafts?: Drafts;
      problem: Problem;
    }
  | { type: "forget-drafts" }
  | { type: "trace"; trace: Trace }
  | { type: "acted"; id: number; problem: Problem }
  | { type: "focus-reply" };

export type FromWebview =
  | { type: "ready" }
  | { type: "typing" }
  | { type: "draft"; session: string; box: string; text: string }
  | { type: "act"; id: number; action: ViewAction }
  | { type: "shortcut"; name: Shortcut }
  | { type: "offer"; offer: Offer; accepted: boolean }
  | { type: "join"; id: string; accepted: boolean; apiKey?: string }
  | { type: "dispute"; id: string };
