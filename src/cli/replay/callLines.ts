import { loadHandbook } from "../../library/handbook/loadHandbook";
import type { Timed } from "../../tutor/state/events";
import { wordsSaid } from "../../tutor/dialogue/turnText";
import type { Trajectory } from "../../protocol/trajectory";

/** A line of `socratic replay`. Times are in the trajectory's seconds. */
export interface CallLine {
  id: Trajectory["id"];
  step: number;
  start: number;
  end: number;
  cancelled: boolean;
  action: string | null;
  shown: string | null;
  error: string | null;
}

export async function callLines(
  trajectory: Trajectory,
  events: Timed[],
  origin: number,
): Promise<CallLine[]> {
  const { handbook } = await loadHandbook(trajectory.language.toLowerCase());
  const lines = new Map<number, CallLine>();
  const seconds = (time: number): number => Math.round(time - origin) / 1000;
  let step = 0;
  for (const event of events) {
    if (event.type === "call") {
      const start = seconds(event.time - event.latencyMs);
      // A rewrite or a second opinion sees the same code as the call that it follows.
      if (event.purpose === "assess" || event.purpose === "after-task") {
        while ((trajectory.steps[step + 1]?.time ?? Infinity) <= start + 0.0005) step++;
      }
      const { failure } = event;
      const cancelled = failure?.kind === "cancelled";
      const error = failure && !cancelled ? `${failure.kind}: ${failure.message}` : null;
      const times = { start, end: seconds(event.time) };
      lines.set(event.id, {
        id: trajectory.id,
        step,
        ...times,
        cancelled,
        action: null,
        shown: null,
        error,
      });
    }
    const line = "call" in event ? lines.get(event.call) : undefined;
    if (!line) continue;
    if (event.type === "decided") line.action = event.action;
    if (event.type === "said") {
      const page = event.page && handbook.page(event.page.id);
      line.shown = wordsSaid(event) + (page ? `\n\n# ${page.title}\n\n${page.body}` : "");
    }
    // A completion that failing checks overruled is no completion.
    if (event.type === "dropped" && line.action === "complete") line.action = "silent";
  }
  return [...lines.values()];
}
