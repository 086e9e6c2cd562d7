import type { JournalEvent } from "../../learning/events";

/**
 * Leaves no trace of a safety concern: not the words, the tag, the answer or the alert. The alert
 * that a learner has accepted is the one way in which a teacher hears of it.
 */
export function withoutSafetyConcerns(events: readonly JournalEvent[]): JournalEvent[] {
  const withheld = new Set<JournalEvent>();
  // The model sees every message that is still unanswered, so any of them may be the one.
  let latest: JournalEvent[] = [];
  let answered = false;
  for (const event of events) {
    if (event.type === "checkpoint-answer" || (event.type === "asked" && event.text)) {
      if (answered) latest = [];
      latest.push(event);
      answered = false;
    } else if (event.type === "said" || event.type === "checkpoint-evidence") {
      answered = true;
    }
    const isConcern =
      event.type === "checkpoint-answer-withdrawn" ||
      (event.type === "care" && event.tag === "safety");
    if (isConcern) for (const message of latest) withheld.add(message);
    const isAnswer = event.type === "alert" || (event.type === "said" && event.author === "care");
    if (isConcern || isAnswer) withheld.add(event);
  }
  return events.filter((event) => !withheld.has(event));
}
