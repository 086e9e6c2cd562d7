import type { JournalEvent } from "../../learning/events";
import { TaggedMessages } from "../../learning/taggedMessages";

/**
 * Leaves no trace of a safety concern: not the words, the tag, the answer or the alert. The alert
 * that a learner has accepted is the one way in which a teacher hears of it.
 */
export function withoutSafetyConcerns(events: readonly JournalEvent[]): JournalEvent[] {
  const rest = events.filter((event) => !isConcern(event) && !isCaringAnswer(event));
  if (rest.length === events.length) return rest;
  const withheld = new Set<JournalEvent>();
  const messages = new TaggedMessages();
  for (const event of events) {
    if (isConcern(event)) for (const message of messages.inDoubt) withheld.add(message);
    messages.add(event);
  }
  return rest.filter((event) => !withheld.has(event));
}

function isConcern(event: JournalEvent): boolean {
  return (
    event.type === "checkpoint-answer-withdrawn" ||
    (event.type === "care" && event.tag === "safety")
  );
}

function isCaringAnswer(event: JournalEvent): boolean {
  return event.type === "alert" || (event.type === "said" && event.author === "care");
}
