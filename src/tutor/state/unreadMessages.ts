import type { EventOf } from "./events";

/** A message of the learner's that no model has been shown whole. */
export interface UnreadMessage {
  text: string;
  /** Its place in the conversation, counted from 0. */
  turn: number;
}

/** Journals that do not say what was read come from packets with this much of the conversation. */
const releasedPacket = { turns: 8, turnLength: 600 };

/** What is still unread after a decision, when the conversation has had this many `turns`. */
export function unreadAfter<Message extends UnreadMessage>(
  { state, unread }: EventOf<"decided">,
  before: Message[],
  turns: number,
): Message[] {
  // The built-in tutor names no state, and reads nothing.
  if (!state) return before;
  if (unread !== undefined) return before.slice(Math.max(0, before.length - unread));
  return before.filter(
    ({ text, turn }) =>
      turn < turns - releasedPacket.turns ||
      (turn < turns - 1 && text.length > releasedPacket.turnLength),
  );
}
