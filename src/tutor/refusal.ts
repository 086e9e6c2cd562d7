export type RefusalCode =
  | "no-session"
  | "ended"
  | "needs-task"
  | "complete"
  | "not-complete"
  | "book-closed"
  | "no-task"
  | "no-checks"
  | "no-question"
  | "no-model"
  | "course-rule"
  | "busy"
  /** What was typed, or the file that was named, cannot be used. */
  | "bad-input"
  /** What the learner agreed to is no longer what is on offer. */
  | "changed"
  | "not-offered"
  | "storage";

/** Why an action was not taken. A front end with other controls may word a code in its own way. */
export interface Refusal {
  code: RefusalCode;
  message: string;
}

export function refuse(code: RefusalCode, message: string): Refusal {
  return { code, message };
}

export const noSession = refuse(
  "no-session",
  "There is no tutoring session. Run “Start Socratic session” on a file first.",
);

export const bookIsClosed = refuse(
  "book-closed",
  "The book is closed until you finish or skip this stage of the checkpoint.",
);
