import { z } from "zod";
import type { RunContext, Scratch } from "../checks/scratch";
import { ownFolder, type Step as Command, type Tools } from "../checks/toolchains";
import { stateSchema, stepSchema, type RunInput } from "../tutor/steps/format";

/** What is particular to one language. `record` does the rest. */
export interface Recorder {
  /** The language whose tools run this one, when that is another. */
  toolsOf?: string;
  /** Said when the language's tools are missing. */
  howToGetTools?: string;
  /** Writes the recorder into the copy. Throws the cause and the next step if it cannot run. */
  prepare(job: RecordingJob): Promise<Launch>;
}

export interface RecordingJob extends RunContext {
  input: RunInput;
  scratch: Scratch;
  tools: Tools;
}

export interface Launch {
  /** When it fails, the outcome is `build-failed`. */
  build?: Command | undefined;
  /** Its standard input and output are the program's. It appends events to `eventsFile`. */
  run: Command;
  env?: NodeJS.ProcessEnv;
  /** What the sandbox must let it read, besides the system's folders and the language's tools. */
  readable?: string[];
  /** It is a debugger, and gets a tool's memory. */
  tool?: boolean;
  /** In place of the time that one case has. */
  timeMs?: number;
  /** The error to throw when a failed build is no fault of the learner's code. */
  refuseBuild?: (complaint: string) => Error | undefined;
  /** For a debugger, whose exit status is its own: the cause and the next step when it fails. */
  explainFailure?: (complaint: string) => string;
}

/** The request was at fault, and not the set-up. */
export class WrongUse extends Error {}

/** A file, so that the program's output cannot disturb it and a kill keeps what came before. */
export const eventsFile = `${ownFolder}/steps.jsonl`;

/** One line of `eventsFile`. Here `printed` counts bytes, which is what a recorder can see. */
export const eventSchema = z.discriminatedUnion("event", [
  stepSchema.extend({ event: z.literal("step") }),
  /** No more steps will come, though the program runs on. */
  z.object({ event: z.literal("cut") }),
  /** The recorder keeps the program's time itself, and has stopped it. */
  z.object({ event: z.literal("out-of-time") }),
  z.object({ event: z.literal("wrong-use"), problem: z.string() }),
  z.object({
    event: z.literal("end"),
    outcome: z.enum(["finished", "raised", "build-failed"]),
    value: z.string().optional(),
    error: z.string().optional(),
    errorLine: z.int().optional(),
    state: stateSchema.optional(),
  }),
]);
export type RecorderEvent = z.infer<typeof eventSchema>;
