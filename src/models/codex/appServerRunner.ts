import { z } from "zod";
import { startTethered } from "../../system/tetheredProcess";
import { cancelled, FailureError } from "../backend";
import { AppServerConnection } from "./appServerConnection";
import { exitFailure, signedOut } from "./failures";
import { overrideArguments } from "./overrides";
import type { Launch, Runner, Turn, TurnOutcome } from "./turn";
import { TurnWatcher } from "./turnWatcher";

/** Some earlier app-servers log every request to a database in the Codex home. */
const firstPrivateMinorVersion = 177;

const greetingSchema = z.object({ userAgent: z.string() });
const accountSchema = z.object({ account: z.unknown(), requiresOpenaiAuth: z.boolean() });
const configSchema = z.object({
  config: z.object({ mcp_servers: z.record(z.string(), z.unknown()).nullish() }),
});
const threadSchema = z.object({
  thread: z.object({ id: z.string() }),
  instructionSources: z.array(z.unknown()).default([]),
});
const turnSchema = z.object({ turn: z.object({ id: z.string() }) });

type Thread = z.infer<typeof threadSchema>;
type Instructions = Pick<Turn, "baseInstructions" | "developerInstructions">;

/** A warm app-server, or nothing if this Codex has none that the tutor can use. */
export async function startAppServer(
  launch: Launch,
  signal: AbortSignal,
): Promise<Runner | undefined> {
  const { binary, home, entry, effort } = launch;
  const process = await startTethered(binary, home.env, async (dir) => [
    "app-server",
    ...(await overrideArguments(dir, entry, effort)),
  ]);
  const connection = new AppServerConnection(process);
  const giveUp = (): void => void connection.close(cancelled());
  signal.addEventListener("abort", giveUp);
  let signedIn = true;
  try {
    signal.throwIfAborted();
    const clientInfo = { name: "socratic_tutor", title: "Socratic Tutor", version: "1" };
    const { userAgent } = await connection.request("initialize", { clientInfo }, greetingSchema);
    if (Number(/^[^/]*\/0\.(\d+)/.exec(userAgent)?.[1]) < firstPrivateMinorVersion) {
      await connection.close(cancelled());
      return undefined;
    }
    connection.notify("initialized");
    // A server that cannot list its MCP servers cannot have them switched off, so it is not used.
    const [account] = await Promise.all([
      connection.request("account/read", {}, accountSchema),
      mcpServersOff(connection),
    ]);
    signedIn = !account.requiresOpenaiAuth || !home.needsSignIn || Boolean(account.account);
    if (!signedIn) throw new FailureError(signedOut());
    return new AppServerRunner(connection, launch, process.cwd);
  } catch (error) {
    await connection.close(cancelled());
    if (!signedIn) throw error;
    return undefined;
  } finally {
    signal.removeEventListener("abort", giveUp);
  }
}

async function mcpServersOff(connection: AppServerConnection): Promise<object> {
  const { config } = await connection.request("config/read", {}, configSchema);
  const names = Object.keys(config.mcp_servers ?? {});
  return { mcp_servers: Object.fromEntries(names.map((name) => [name, { enabled: false }])) };
}

class AppServerRunner implements Runner {
  readonly #connection: AppServerConnection;
  readonly #threadSettings: object;
  readonly #effort: string;
  /** Opened between calls for the instructions last used, which takes it off the next call's path. */
  #spare: { key: string; thread: Promise<Thread> } | undefined;

  constructor(connection: AppServerConnection, launch: Launch, cwd: string) {
    this.#connection = connection;
    this.#effort = launch.effort;
    this.#threadSettings = {
      model: launch.entry.slug,
      ephemeral: true,
      cwd,
      sandbox: "read-only",
      approvalPolicy: "never",
      serviceTier: "default",
    };
  }

  get alive(): boolean {
    return this.#connection.open;
  }

  async run(turn: Turn): Promise<TurnOutcome> {
    const { baseInstructions, developerInstructions, signal } = turn;
    const instructions = { baseInstructions, developerInstructions };
    const { thread, instructionSources } = await this.#takeThread(instructions);
    const watcher = new TurnWatcher(thread.id);
    const cancel = (): void => watcher.closed(cancelled());
    this.#connection.listeners.add(watcher);
    signal.addEventListener("abort", cancel);
    let started: Promise<z.infer<typeof turnSchema>> | undefined;
    try {
      signal.throwIfAborted();
      const params = {
        threadId: thread.id,
        effort: this.#effort,
        input: [{ type: "text", text: turn.input }],
        outputSchema: turn.schema,
      };
      started = this.#connection.request("turn/start", params, turnSchema);
      const [outcome] = await Promise.all([watcher.outcome, started]);
      return { ...outcome, sentAgentsFile: instructionSources.length > 0 };
    } finally {
      signal.removeEventListener("abort", cancel);
      this.#connection.listeners.delete(watcher);
      void this.#release(thread.id, watcher.completed ? undefined : started);
      // Later, so that it does not compete with showing the answer.
      setTimeout(() => this.#keepSpare(instructions), 50).unref();
    }
  }

  stop(): Promise<void> {
    return this.#connection.close(cancelled());
  }

  #takeThread(instructions: Instructions): Promise<Thread> {
    const spare = this.#spare;
    if (spare?.key !== JSON.stringify(instructions)) return this.#startThread(instructions);
    this.#spare = undefined;
    return spare.thread;
  }

  #keepSpare(instructions: Instructions): void {
    const key = JSON.stringify(instructions);
    if (this.#spare?.key === key || !this.alive) return;
    this.#spare?.thread.then(({ thread }) => this.#release(thread.id)).catch(() => undefined);
    this.#spare = { key, thread: this.#startThread(instructions) };
    this.#spare.thread.catch(() => undefined);
  }

  async #startThread(instructions: Instructions): Promise<Thread> {
    try {
      // Read for each thread, since a spare one is opened between the checks for changed settings.
      const config = await mcpServersOff(this.#connection);
      const params = { ...this.#threadSettings, ...instructions, config };
      return await this.#connection.request("thread/start", params, threadSchema);
    } catch (error) {
      // A server that cannot start a thread is of no use, and the next call starts a fresh one.
      const failure =
        error instanceof FailureError ? error : new FailureError(exitFailure(String(error)));
      void this.#connection.close({ ok: false, failure: failure.failure });
      throw failure;
    }
  }

  async #release(threadId: string, running?: Promise<z.infer<typeof turnSchema>>): Promise<void> {
    const turnId = (await running?.catch(() => undefined))?.turn.id;
    if (turnId) await this.#connection.tell("turn/interrupt", { threadId, turnId });
    await this.#connection.tell("thread/unsubscribe", { threadId });
  }
}
