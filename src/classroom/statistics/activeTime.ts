import type { JournalEvent } from "../../learning/events";
import type { ModelFailure } from "../../tutor/model/model";

/** `uncalled` is a session in which no tutor had to look, so it cannot show whether a model was chosen. */
export type NoModelReason = "builtin" | "uncalled" | ModelFailure["kind"];

export interface ActiveTime {
  totalMs: number;
  withoutModelMs: Partial<Record<NoModelReason, number>>;
}

/** A longer gap between two events is a break, and counts as this much. */
export const longestGapMs = 5 * 60_000;

/** Each stretch of time goes by how the latest call had gone; the first, by the first call. */
export function activeTime(events: readonly JournalEvent[]): ActiveTime {
  const time: ActiveTime = { totalMs: 0, withoutModelMs: {} };
  const first = events.find((event) => event.type === "call");
  let reason = first ? reasonAfter(first, undefined) : "uncalled";
  let paused = false;
  let previous = events[0]?.time ?? 0;
  for (const event of events) {
    const gap =
      paused || event.type === "returned"
        ? 0
        : Math.min(Math.max(0, event.time - previous), longestGapMs);
    time.totalMs += gap;
    if (reason && gap > 0) time.withoutModelMs[reason] = (time.withoutModelMs[reason] ?? 0) + gap;
    previous = event.time;
    if (event.type === "call") reason = reasonAfter(event, reason);
    if (event.type === "paused" || event.type === "resumed") paused = event.type === "paused";
  }
  return time;
}

function reasonAfter(
  { provider, failure }: Extract<JournalEvent, { type: "call" }>,
  before: NoModelReason | undefined,
): NoModelReason | undefined {
  if (failure && provider !== "builtin")
    return failure.kind === "cancelled" ? before : failure.kind;
  // The built-in tutor also stands in for a model that has failed, and that is still the reason.
  return provider === "builtin" ? (before ?? "builtin") : undefined;
}
