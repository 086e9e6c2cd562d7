import { locateTools } from "../checks/confine";
import { inUtf8 } from "../checks/declaredEncoding";
import { defaultLimits, type Limits } from "../checks/limits";
import { crashMessage, killed, errorIn, firstLines } from "../checks/results";
import { Scratch, type RunContext } from "../checks/scratch";
import type { CheckSubject } from "../checks/subject";
import { findTools } from "../checks/toolchains";
import type { CodexLocation } from "../system/findCodex";
import { findSandbox } from "../system/sandbox";
import type { Recording, RunInput } from "../tutor/steps/format";
import { collect } from "./collect";
import { gdbRecorder } from "./gdb";
import { javaRecorder } from "./java";
import { javascriptRecorder, typescriptRecorder } from "./javascript";
import { pythonRecorder } from "./python";
import { WrongUse, type Launch, type Recorder } from "./recorder";

/** By VS Code's language id. */
export const recorders: Record<string, Recorder> = {
  python: pythonRecorder,
  javascript: javascriptRecorder,
  typescript: typescriptRecorder,
  java: javaRecorder,
  c: gdbRecorder,
  cpp: gdbRecorder,
};

function recorderOf(language: string): Recorder | undefined {
  return Object.hasOwn(recorders, language) ? recorders[language] : undefined;
}

export function whyNotRecordable(language: string): string | undefined {
  const known = Object.keys(recorders).join(", ");
  return recorderOf(language)
    ? undefined
    : `Steps cannot be recorded in ${language}. Use one of: ${known}.`;
}

export interface RecordOptions {
  signal: AbortSignal;
  limits?: Partial<Limits> | undefined;
  /** Where the Codex CLI is, for its sandbox. */
  codex?: CodexLocation | undefined;
}

/** Why nothing was recorded, and the next step. It says nothing of the learner's code. */
export interface NoRecording {
  problem: string;
  /** The request was at fault, and not the set-up. */
  wrongUse?: true;
}

/** Runs the subject's current text once, on a copy, and keeps its steps. Never rejects. */
export async function record(
  subject: CheckSubject,
  input: RunInput,
  { signal, limits, codex }: RecordOptions,
): Promise<Recording | NoRecording> {
  const context = {
    subject: await inUtf8(subject),
    signal,
    limits: { ...defaultLimits, ...limits },
  };
  try {
    return await recordOnCopy(context, input, codex);
  } catch (error) {
    if (signal.aborted) return { problem: "The recording was cancelled." };
    return {
      problem: (error as Error).message,
      ...(error instanceof WrongUse && { wrongUse: true }),
    };
  }
}

async function recordOnCopy(
  context: RunContext,
  input: RunInput,
  codex: CodexLocation | undefined,
): Promise<Recording> {
  const { subject, limits, signal } = context;
  signal.throwIfAborted();
  const recorder = recorderOf(subject.language);
  if (!recorder) throw new WrongUse(whyNotRecordable(subject.language));
  const language = recorder.toolsOf ?? subject.language;
  const found = await findTools({ ...subject, language });
  if (typeof found === "string") throw new Error(`${found} ${recorder.howToGetTools ?? ""}`.trim());

  return Scratch.use(context, { inputs: [input.stdin ?? ""] }, async (scratch) => {
    const [search, { tools, readable }] = await Promise.all([
      findSandbox(codex),
      locateTools(language, found, scratch),
    ]);
    const launch = await recorder.prepare({ ...context, input, scratch, tools });
    const failedBuild = await build(launch, scratch, subject);
    if (failedBuild) return failedBuild;
    const result = await scratch.run(launch.run, {
      input: input.stdin,
      env: launch.env,
      tool: launch.tool,
      timeMs: launch.timeMs ?? limits.caseMs,
      // The code is the learner's own, so with no sandbox it runs as their own checks do.
      confinement: search.ok
        ? { sandbox: search.sandbox, readable: [...readable, ...(launch.readable ?? [])] }
        : undefined,
    });
    if (result.ending === "exit" && crashMessage(result) === killed) {
      throw new Error(
        "The run was ended from outside, perhaps because the computer was short of memory. Try again.",
      );
    }
    if (launch.explainFailure && result.ending === "exit" && result.exitCode !== 0) {
      throw new Error(launch.explainFailure(scratch.plain(result.stderr)));
    }
    const recording = await collect(result, scratch, subject);
    if (recording.error !== null) scratch.throwObstacle(recording.error);
    return recording;
  });
}

/** The recording to give when the build fails. */
async function build(
  launch: Launch,
  scratch: Scratch,
  subject: CheckSubject,
): Promise<Recording | undefined> {
  if (!launch.build) return undefined;
  const built = await scratch.run(launch.build, { tool: true });
  if (built.ending === "timeout" || built.ending === "memory-limit") {
    throw new Error("The compiler ran out of time or memory. Try building the file yourself.");
  }
  if (built.exitCode === 0) return undefined;
  const complaint = scratch.plain(built.output);
  const refusal = launch.refuseBuild?.(complaint);
  if (refusal) throw refusal;
  const errorLine = errorIn(complaint, subject)?.line;
  return {
    outcome: "build-failed",
    value: null,
    error: `BuildError: ${firstLines(complaint)}`,
    ...(errorLine !== undefined && { errorLine }),
    output: "",
    steps: [],
  };
}
