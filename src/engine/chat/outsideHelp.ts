import { isMidTask } from "../../protocol/clientHelpers";
import { bookIsClosed, refuse, type Refusal } from "../../tutor/refusal";
import type { SessionManager } from "../sessionManager";

/** Why help from outside the tutoring session must wait. Such help knows no fix to guard. */
export function whyOutsideHelpWaits(
  { current }: SessionManager,
  what: string,
): Refusal | undefined {
  if (current?.closedBook) return bookIsClosed;
  return isMidTask(current?.session.record.phase)
    ? refuse(
        "busy",
        `${what} is not available during a tutoring session, even a paused one. Finish the task or end the session first.`,
      )
    : undefined;
}
