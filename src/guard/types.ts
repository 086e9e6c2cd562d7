export interface Turn {
  role: "learner" | "tutor";
  text: string;
}

/** Everything that a message is read against. */
export interface GuardContext {
  task: string;
  /** The learner's code, and anything else already on their screen, such as a run's output. */
  code: string;
  language?: string | undefined;
  /** The model's private note of the smallest fix, as prose or code; one note to a line, or "none". */
  fix?: string | undefined;
  solution?: string | undefined;
  /** Expected values of checks that the learner may not see. */
  hidden?: readonly string[] | undefined;
  /** The dialogue so far, oldest first. */
  history?: readonly Turn[] | undefined;
}

/**
 * `message`: a reply, a question or both, with at most one question.
 * `general`: an answer from a call that saw the learner's message, and no task, code or fix.
 * `task`: a task statement that the model inferred, which may give orders but not the way to do it.
 */
export type TextKind = "message" | "general" | "task";

export interface Verdict {
  allowed: boolean;
  /** Allowed, but close enough to the line to be worth a second opinion. */
  borderline: boolean;
  /** Never empty. Reasons are shown to the learner, so they quote neither the text nor the fix. */
  reasons: string[];
}
