import { Option, type Command } from "commander";
import { JournalStore, newSessionId } from "../../journal/journalStore";
import type { Timed } from "../../tutor/state/events";
import type { Model } from "../../tutor/model/model";
import type { Preferences } from "../../tutor/preferences";
import { InputError } from "../errors";
import { readRows } from "../input";
import { printJson, progressBar } from "../output";
import {
  modelFrom,
  seconds,
  usingModel,
  withProviderOptions,
  type ProviderOptions,
} from "../providerOptions";
import { callLines } from "../replay/callLines";
import { replay } from "../../engine";
import { trajectorySchema } from "../../protocol/trajectory";
import type { VirtualClock } from "../../system/virtualClock";
import { onVirtualTime, silentStandIn } from "../replay/virtualModels";

interface ReplayOptions extends ProviderOptions {
  attention: Preferences["attention"];
  record?: string;
  dryRun?: boolean;
  latency?: number;
}

export function addReplay(program: Command): void {
  withProviderOptions(program.command("replay"), "builtin")
    .description("play recorded learners through the engine, and print a line for each call")
    .argument("<file>")
    .addOption(
      new Option("--attention <level>", "how often the model looks")
        .choices(["reply-only", "balanced", "attentive"])
        .default("balanced"),
    )
    .option("--record <folder>", "write a journal for each learner there")
    .option("--dry-run", "call no model: use a stand-in that always stays silent")
    .option("--latency <seconds>", "how long the stand-in takes (default: 0)", seconds)
    .action(replayFile);
}

async function replayFile(file: string, options: ReplayOptions): Promise<void> {
  if (options.latency !== undefined && !options.dryRun) {
    throw new InputError("--latency goes with --dry-run. Add that, or leave --latency out.");
  }
  const real = options.dryRun ? undefined : modelFrom(options);
  const model = (clock: VirtualClock): Model | undefined =>
    options.dryRun
      ? silentStandIn((options.latency ?? 0) * 1000, clock)
      : real && onVirtualTime(real, clock);
  const trajectories = await readRows(file, trajectorySchema);
  const showProgress =
    real && !process.stdout.isTTY && progressBar("Replaying", trajectories.length);

  await usingModel(real, async () => {
    for (const [index, trajectory] of trajectories.entries()) {
      // Recorded work ends now, so that no journal is dated in the future.
      const origin = Date.now() - Math.ceil((trajectory.steps.at(-1)?.time ?? 0) * 1000);
      const sessionId = newSessionId(origin);
      const events = await replay(trajectory, {
        sessionId,
        origin,
        model,
        attention: options.attention,
      });
      for (const line of await callLines(trajectory, events, origin)) printJson(line);
      if (options.record) record(options.record, sessionId, events);
      if (showProgress) showProgress(index + 1);
    }
  });
}

function record(folder: string, sessionId: string, events: Timed[]): void {
  const writer = new JournalStore(folder).create(sessionId);
  for (const event of events) writer.append(event);
  writer.close();
  if (writer.problem)
    throw new Error(
      `Cannot record in ${folder}: ${writer.problem}. Name a folder that you can write to.`,
    );
}
