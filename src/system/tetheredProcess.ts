import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable, Writable } from "node:stream";
import { execa } from "execa";
import { thisPlatform } from "./platform";
import { onOurDeath } from "./watchdog";

export interface TetheredProcess {
  stdin: Writable;
  stdout: Readable;
  stderr: Readable;
  /** Its working folder, which starts empty. */
  cwd: string;
  /** The last of what it wrote to standard error. */
  errorText(): string;
  /** Resolves, to the exit status if there is one, once it and its files are gone. */
  ended: Promise<number | undefined>;
  /** Ends it and everything that it started. Safe to call twice. */
  stop(): Promise<void>;
}

const graceMs = 2_000;
const errorTextLimit = 4_000;
const platform = thisPlatform();

const endAndRemove = 'kill -TERM -"$1"; sleep 2; kill -KILL -"$1"; rm -rf -- "$2"';

/**
 * Starts a program in an empty folder, such that it cannot outlive this process.
 * `prepare` may write files into a private folder, and returns the program's arguments.
 */
export async function startTethered(
  file: string,
  env: Record<string, string>,
  prepare: (privateDir: string) => Promise<string[]> | string[],
): Promise<TetheredProcess> {
  const privateDir = await mkdtemp(join(tmpdir(), "socratic-model-"));
  const removeFiles = (): Promise<void> =>
    rm(privateDir, { recursive: true, force: true, maxRetries: 3 }).catch(() => undefined);
  const cwd = join(privateDir, "empty");
  let args: string[];
  try {
    await mkdir(cwd);
    args = await prepare(privateDir);
  } catch (error) {
    await removeFiles();
    throw error;
  }

  const options = { env, extendEnv: false, buffer: false, reject: false } as const;
  // Detached, it leads a process group, and one signal reaches its children too.
  const child = execa(file, args, { ...options, cwd, detached: platform.isUnix });
  const { pid } = child;
  const callOff =
    pid === undefined ? undefined : onOurDeath(endAndRemove, [String(pid), privateDir]);

  let errorText = "";
  child.stderr.on("data", (chunk: Buffer) => {
    errorText = (errorText + chunk.toString()).slice(-errorTextLimit);
  });
  child.stdin.on("error", () => undefined);
  let running = pid !== undefined;
  child.once("exit", () => {
    running = false;
    if (platform.isUnix) signalTree(pid, "SIGKILL");
  });
  const ended = child.then(async ({ exitCode }) => {
    callOff?.();
    await removeFiles();
    return exitCode;
  });

  return {
    stdin: child.stdin,
    stdout: child.stdout,
    stderr: child.stderr,
    cwd,
    errorText: () => errorText,
    ended,
    async stop() {
      if (running) signalTree(pid, "SIGTERM");
      const force = setTimeout(() => running && signalTree(pid, "SIGKILL"), graceMs);
      // Unread output would hold the pipe open.
      child.stdout.destroy();
      await ended;
      clearTimeout(force);
    },
  };
}

function signalTree(pid: number | undefined, signal: NodeJS.Signals): void {
  if (pid === undefined) return;
  if (platform.endTreeCommand) {
    const [program, ...args] = platform.endTreeCommand(pid);
    void execa(program, args, { reject: false });
    return;
  }
  try {
    process.kill(-pid, signal);
  } catch {
    // The group has already gone.
  }
}
