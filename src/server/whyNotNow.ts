import { isMidTask } from "../protocol/light";
import type { TutorHost } from "./tutorHost";
import { bookIsClosed } from "./tutoring";

/** Why help from outside the tutoring session must wait. Such help knows no fix to guard. */
export function whyNotNow({ current }: TutorHost, what: string): string | undefined {
  if (current?.closedBook) return bookIsClosed;
  return isMidTask(current?.session.record.phase)
    ? `${what} is not available during a tutoring session, even a paused one. Finish the task or end the session first.`
    : undefined;
}
