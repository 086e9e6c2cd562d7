import type { EventOf } from "../state/events";
import type { SessionRecord } from "../state/record";
import { cleanOutput, plainOutput } from "./cleanOutput";
import { errorInFiles } from "./recogniseError";
import type { Snapshot } from "../state/sessionFiles";
import { maskSecrets } from "../source/secrets";

export interface RunResult extends Pick<EventOf<"run">, "source" | "exitCode"> {
  /** As captured, escape codes and all. */
  output: string;
  /** The folder that paths in the output are made relative to. */
  root?: string;
  /** The output's line numbers belong to code outside the session, such as a test cell. */
  elsewhere?: boolean;
}

/** A task that runs in a terminal is reported by both, a moment apart. */
const sameRunMs = 1_000;

/** Undefined for a second report of the run that was just recorded. */
export function runEvent(
  { source, exitCode, output, root, elsewhere }: RunResult,
  snapshot: Snapshot,
  { run: last }: SessionRecord,
  now: number,
): EventOf<"run"> | undefined {
  if (last && last.source !== source && Math.abs(now - last.time) < sameRunMs && last.output)
    return undefined;
  const plain = maskSecrets(plainOutput(output, root));
  const error = errorInFiles(plain, elsewhere ? [] : snapshot.files, exitCode);
  return { type: "run", source, exitCode, output: cleanOutput(plain), error };
}
