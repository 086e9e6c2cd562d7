import { join } from "node:path";
import { z } from "zod";
import { readRows } from "../src/cli/input";
import { callLines, type CallLine } from "../src/cli/replay/callLines";
import { replay } from "../src/engine";
import { trajectorySchema, type Trajectory } from "../src/protocol/trajectory";
import { silentStandIn } from "../src/cli/replay/virtualModels";

const latencyMs = 6_000;
const inTimeSeconds = 30;
const target = { calls: 65, seen: 0.82 };

// Marks are read apart from the trajectories, so the engine never sees them.
const marksSchema = z.object({ steps: z.array(z.object({ mark: z.unknown().optional() })) });

type Call = Pick<CallLine, "step" | "end" | "cancelled">;
type Rule = (learner: Trajectory) => Promise<Call[]>;

function engine(attention: "balanced" | "attentive"): Rule {
  return async (learner) => {
    const events = await replay(learner, {
      sessionId: "bench",
      origin: 0,
      attention,
      model: (clock) => silentStandIn(latencyMs, clock),
    });
    return callLines(learner, events, 0);
  };
}

/** The baseline: a call two seconds after every edit, cancelled by the next one. */
const plainRule: Rule = async ({ steps }) =>
  steps.flatMap(({ time, event }, step) => {
    const next = steps.slice(step + 1).find((later) => later.event === "edit")?.time ?? Infinity;
    const end = time + 2 + latencyMs / 1000;
    return event !== "edit" || next < time + 2 ? [] : [{ step, end, cancelled: next < end }];
  });

async function score(
  file: string,
  rule: Rule,
): Promise<Record<"calls" | "seen" | "finished", number>> {
  const learners = await readRows(file, trajectorySchema);
  const marked = await readRows(file, marksSchema);
  const totals = { calls: 0, finished: 0, hours: 0, marks: 0, seen: 0 };
  for (const [index, learner] of learners.entries()) {
    const calls = await rule(learner);
    const finished = calls.filter(({ cancelled }) => !cancelled);
    totals.calls += calls.length;
    totals.finished += finished.length;
    totals.hours += (learner.steps.at(-1)?.time ?? 0) / 3600;
    for (const [step, { time }] of learner.steps.entries()) {
      if (!marked[index]?.steps[step]?.mark) continue;
      totals.marks += 1;
      if (finished.some((call) => call.step >= step && call.end <= time + inTimeSeconds))
        totals.seen += 1;
    }
  }
  return {
    calls: totals.calls / totals.hours,
    seen: totals.seen / totals.marks,
    finished: totals.finished / totals.calls,
  };
}

export async function run({ data }: { data?: string }): Promise<boolean> {
  if (!data) {
    console.log("Skipped: pacing needs typing.jsonl. Pass --data DIR.");
    return true;
  }
  const file = join(data, "typing.jsonl");
  const results = {
    balanced: await score(file, engine("balanced")),
    attentive: await score(file, engine("attentive")),
    "2 s, cancelled by typing": await score(file, plainRule),
  };
  for (const [name, { calls, seen, finished }] of Object.entries(results)) {
    console.log(
      `${name.padEnd(25)} ${calls.toFixed(1)} calls an hour, ${(finished * 100).toFixed(0)}% finish, ${(seen * 100).toFixed(1)}% of marks seen in time`,
    );
  }
  console.log(
    `Target for balanced: at most ${target.calls} calls, at least ${target.seen * 100}% seen.`,
  );
  return results.balanced.calls <= target.calls && results.balanced.seen >= target.seen;
}
