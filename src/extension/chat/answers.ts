import { lastTutorTurn, type Control, type TutorTurn } from "../../protocol/clientHelpers";
import type { View } from "../../protocol/methods";

/** Either a turn of the tutor's, or a line of our own. */
export type Answer = { turn: TutorTurn } | { line: string };

export const bookIsClosed = "The book is closed. Carry on with the checkpoint in the Tutor view.";

const acknowledgements: Partial<Record<Control, string>> = {
  resume: "Tutoring goes on.",
  "not-done": "The task is open. Carry on.",
  "not-now": "The question is put away. Take your time.",
};

/** What became of a message that was sent in the view `before`. Undefined while it is on its way. */
export function answerIn(
  view: View | undefined,
  before: View,
  control: Control | undefined,
): Answer | undefined {
  if (view?.id !== before.id)
    return { line: "That tutoring session stopped before it could answer. See the Tutor view." };
  if (view.closedBook) return { line: bookIsClosed };
  const { phase, status } = view;
  if (phase === "ended") return { line: "The tutoring session has ended." };
  const turn = lastTutorTurn(view);
  const isNew = turn && turn.id !== lastTutorTurn(before)?.id && turn === view.dialogue.at(-1);
  if (phase === "complete" && view.answering) return undefined;
  if (isNew && turn.afterTask) return { turn };
  if (phase !== "active") return { line: `${status.label}. ${status.detail}` };
  const acknowledgement = control && acknowledgements[control];
  if (acknowledgement) return { line: acknowledgement };
  if (isNew) return { turn };
  if (status.kind === "thinking") return undefined;
  return { line: view.outage?.message ?? "There is nothing new to say. See the Tutor view." };
}
