import type { EventOf, Timed, TracedVerdict } from "./events";
import { wordsSaid } from "../dialogue/turnText";

/** One call, and what came of it. */
export interface TraceEntry extends Timed<Omit<EventOf<"call">, "type">> {
  decision?: Omit<EventOf<"decided">, "type" | "call">;
  verdicts: TracedVerdict[];
  dropped?: EventOf<"dropped">["why"];
  shown?: string;
}

/** Older entries stay in the journal. */
const longestTrace = 100;

export function noteInTrace(trace: TraceEntry[], event: Timed): void {
  if (event.type === "call") {
    const { type: _type, ...call } = event;
    trace.push({ ...call, verdicts: [] });
    if (trace.length > longestTrace) trace.shift();
    return;
  }
  const entry = "call" in event ? trace.findLast(({ id }) => id === event.call) : undefined;
  if (!entry) return;
  if (event.type === "decided") {
    entry.decision = { action: event.action, state: event.state, note: event.note };
  } else if (event.type === "guarded") {
    entry.verdicts.push(...event.verdicts);
  } else if (event.type === "dropped") {
    entry.dropped = event.why;
  } else if (event.type === "said") {
    entry.shown = wordsSaid(event);
  }
}
