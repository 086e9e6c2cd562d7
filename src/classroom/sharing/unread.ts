import type { JournalEvent } from "../../learning/events";
import { isMessage, TaggedMessages, type Message } from "../../learning/taggedMessages";
import { showsPlainHarm } from "../../tutor/dialogue/care";
import { withoutSafetyConcerns } from "./safety";

/** Stands in for the words, so that a teacher still sees that the learner wrote something. */
export const leftOut = "[left out]";

/** No model has screened these for a sign of harm, so only the learner can say that they may go. */
export function unreadMessages(events: readonly JournalEvent[]): Message[] {
  const messages = new TaggedMessages();
  for (const event of events) messages.add(event);
  const mayBeShared = new Set(withoutSafetyConcerns(events));
  return messages.unread.filter((message) => mayBeShared.has(message));
}

export function withoutMessages(
  events: readonly JournalEvent[],
  withheld: readonly Message[],
): JournalEvent[] {
  const hidden = new Set<JournalEvent>(withheld);
  let hidesAnswer = false;
  return events.flatMap((event): JournalEvent | [] => {
    if (event.type === "said") {
      // The built-in tutor's words of care would say what the message was about.
      const tellsOfHarm = hidesAnswer && event.author === "builtin";
      hidesAnswer = false;
      return tellsOfHarm ? [] : event;
    }
    if (!isMessage(event) || !hidden.has(event)) return event;
    if (event.type !== "asked" || !showsPlainHarm(event.text ?? ""))
      return { ...event, text: leftOut };
    hidesAnswer = true;
    return [];
  });
}
