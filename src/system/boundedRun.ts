import type { ChildProcess } from "node:child_process";
import { randomUUID } from "node:crypto";
import type { Readable } from "node:stream";
import { setTimeout as delay } from "node:timers/promises";
import { execa } from "execa";
import { afterTimeAwake } from "./awakeTimer";
import { ProcessTree, treeVariable } from "./boundedTree";
import { thisPlatform } from "./platform";
import { onOurDeath } from "./watchdog";

export interface BoundedRequest {
  /** A program and its arguments, or a line for the system's shell. */
  command: readonly string[] | string;
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** Standard input, which is then closed: a program that wants more meets its end at once. */
  input?: string | undefined;
  /** In place of `input`, for a program that a person talks to as it runs. */
  live?: { input: Readable; onOutput(bytes: Buffer): void };
  timeMs: number;
  outputBytes: number;
  memoryBytes: number;
  signal: AbortSignal;
}

export type Ending =
  "exit" | "timeout" | "output-limit" | "memory-limit" | "disk-limit" | "aborted" | "no-start";

export interface BoundedResult {
  ending: Ending;
  exitCode: number | undefined;
  /** The signal that the program died of. */
  signal: string | undefined;
  stdout: string;
  /** For `no-start`, the reason. */
  stderr: string;
  /** Both streams, in the order of their arrival. */
  output: string;
}

const drainMs = 1000;
/** In blocks of 512 or 1,024 bytes, as the shell has it: no file grows past 1 GiB. */
const posixLimits = 'ulimit -c 0 2>/dev/null; ulimit -f 1048576 2>/dev/null; exec "$@"';
/** Ends the group and, on Linux, whatever has left it but still carries the mark. */
const endTree = `kill -s KILL -- "-$1"
for file in $(grep -lszxF -- "$2" /proc/[0-9]*/environ); do pid=\${file%/*}; kill -s KILL "\${pid##*/}"; done`;

/** Runs a program within limits, and ends all that it started. Never rejects. */
export async function runBounded(request: BoundedRequest): Promise<BoundedResult> {
  if (request.signal.aborted) return withoutRun("aborted", "");
  const mark = randomUUID();
  const { child, failure } = start(request, mark);
  if (child.pid === undefined) return withoutRun("no-start", await failure);
  const platform = thisPlatform();
  const { pollMs } = platform.processTable;
  const tree = new ProcessTree(child.pid, mark, platform);
  const stop = new AbortController();
  const finish = (ending: Ending): void => stop.abort(ending);
  const stopped = new Promise((resolve) => stop.signal.addEventListener("abort", resolve));

  const chunks: { stream: "stdout" | "stderr"; bytes: Buffer }[] = [];
  let size = 0;
  const drained = (["stdout", "stderr"] as const).map((stream) => {
    child[stream]?.on("data", (bytes: Buffer) => {
      if (size <= request.outputBytes) {
        chunks.push({ stream, bytes });
        request.live?.onOutput(bytes);
      }
      size += bytes.length;
      if (size > request.outputBytes) finish("output-limit");
    });
    return new Promise((resolve) => child[stream]?.once("close", resolve));
  });
  // A program need not read its input.
  const stdin = child.stdin?.on("error", () => undefined);
  if (stdin && request.live) request.live.input.pipe(stdin);
  else stdin?.end(request.input ?? "");
  child.once("exit", () => finish("exit"));
  const abort = (): void => finish("aborted");
  request.signal.addEventListener("abort", abort);
  const cancelDeadline = afterTimeAwake(request.timeMs, () => finish("timeout"));

  let callOff: (() => void) | undefined;
  while (!(await Promise.race([stopped.then(() => true), delay(pollMs, false, { ref: false })]))) {
    callOff ??= onOurDeath(endTree, [String(child.pid), `${treeVariable}=${mark}`]);
    // Listing processes can take seconds on Windows, and must not hold up the end of a run.
    const bytes = await Promise.race([tree.residentBytes(), stopped.then(() => 0)]);
    if (bytes > request.memoryBytes) finish("memory-limit");
  }
  cancelDeadline();
  request.signal.removeEventListener("abort", abort);
  const ending = stop.signal.reason as Ending;
  await tree.end(child.exitCode === null && child.signalCode === null);
  callOff?.();
  await Promise.race([Promise.all(drained), delay(drainMs, undefined, { ref: false })]);
  child.stdout?.destroy();
  child.stderr?.destroy();

  const text = (stream?: string): string =>
    Buffer.concat(
      chunks.flatMap((chunk) => (!stream || chunk.stream === stream ? chunk.bytes : [])),
    )
      .subarray(0, request.outputBytes)
      .toString();
  return {
    ending: ending === "exit" && size > request.outputBytes ? "output-limit" : ending,
    exitCode: ending === "exit" ? (child.exitCode ?? undefined) : undefined,
    signal: ending === "exit" ? (child.signalCode ?? undefined) : undefined,
    stdout: text("stdout"),
    stderr: text("stderr"),
    output: text(),
  };
}

function start(
  { command, cwd, env }: BoundedRequest,
  mark: string,
): { child: ChildProcess; failure: Promise<string> } {
  const { isUnix } = thisPlatform();
  const words = typeof command === "string" ? [command] : command;
  const shell = typeof command === "string";
  const [program = "", ...args] = isUnix
    ? ["/bin/sh", "-c", posixLimits, "sh", ...(shell ? ["/bin/sh", "-c"] : []), ...words]
    : words;
  // execa quotes arguments for Windows' .cmd files, which `spawn` refuses to run.
  const subprocess = execa(program, args, {
    cwd,
    env: { ...env, [treeVariable]: mark },
    extendEnv: false,
    shell: !isUnix && shell,
    detached: isUnix,
    buffer: false,
    reject: false,
  });
  return {
    child: subprocess,
    failure: subprocess.then((result) => result.originalMessage ?? ""),
  };
}

function withoutRun(ending: Ending, reason: string): BoundedResult {
  const nothing = { exitCode: undefined, signal: undefined, stdout: "" };
  return { ending, ...nothing, stderr: reason, output: reason };
}
