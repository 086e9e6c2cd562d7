import { z } from "zod";
import { startTethered } from "../../system/tetheredProcess";
import { cancelled, FailureError, type Failed } from "../backend";
import { AppServerConnection } from "./appServerConnection";
import { accountFailure, exitFailure, signedOut } from "./failures";
import { overrideArguments } from "./overrides";
import { connectionSchema, httpsOverrides } from "./transport";
import type { Launch, Runner, Turn, TurnOutcome } from "./turn";
import { TurnWatcher } from "./turnWatcher";

/** Some earlier app-servers log every request to a database in the Codex home. */
const firstPrivateMinorVersion = 177;
/** A spare thread holds a WebSocket, which sleep or a change of network kills without a word. */
const spareLifeMs = 60_000;

const greetingSchema = z.object({ userAgent: z.string() });
const accountSchema = z.object({ account: z.unknown(), requiresOpenaiAuth: z.boolean() });
const configSchema = z.object({
  config: connectionSchema.extend({ mcp_servers: z.record(z.string(), z.unknown()).nullish() }),
});
const threadSchema = z.object({
  thread: z.object({ id: z.string() }),
  instructionSources: z.array(z.unknown()).default([]),
});
const turnSchema = z.object({ turn: z.object({ id: z.string() }) });

type Thread = z.infer<typeof threadSchema> & { overWebSocket: boolean };
type ThreadKind = Pick<Turn, "baseInstructions" | "developerInstructions" | "httpsOnly">;

interface Spare {
  key: string;
  thread: Promise<Thread>;
  openedAt: number;
  expiry: NodeJS.Timeout;
}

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
  let refusal: Failed | undefined;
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
      connection.request("config/read", {}, configSchema),
    ]);
    if (!account.requiresOpenaiAuth || !home.needsSignIn || account.account)
      return new AppServerRunner(connection, launch, process.cwd);
    refusal = signedOut();
  } catch (error) {
    // Reading a ChatGPT account goes over the network, where `exec` would fail too.
    refusal = accountFailure(String(error));
  } finally {
    signal.removeEventListener("abort", giveUp);
  }
  await connection.close(cancelled());
  if (refusal) throw new FailureError(refusal);
  return undefined;
}

class AppServerRunner implements Runner {
  private readonly connection: AppServerConnection;
  private readonly threadSettings: object;
  private readonly launch: Launch;
  /** Opened between calls for the instructions last used, which takes it off the next call's path. */
  private spare: Spare | undefined;

  constructor(connection: AppServerConnection, launch: Launch, cwd: string) {
    this.connection = connection;
    this.launch = launch;
    this.threadSettings = {
      model: launch.entry.slug,
      ephemeral: true,
      cwd,
      sandbox: "read-only",
      approvalPolicy: "never",
      serviceTier: "default",
    };
  }

  get alive(): boolean {
    return this.connection.open;
  }

  async run(turn: Turn): Promise<TurnOutcome> {
    const { baseInstructions, developerInstructions, httpsOnly, signal } = turn;
    const kind = { baseInstructions, developerInstructions, httpsOnly };
    const { thread, instructionSources, overWebSocket } = await this.takeThread(kind);
    const watcher = new TurnWatcher(thread.id, overWebSocket);
    let worthASpare = true;
    const cancel = (): void => watcher.closed(cancelled());
    this.connection.listeners.add(watcher);
    signal.addEventListener("abort", cancel);
    let started: Promise<z.infer<typeof turnSchema>> | undefined;
    try {
      signal.throwIfAborted();
      const params = {
        threadId: thread.id,
        effort: this.launch.effort,
        input: [{ type: "text", text: turn.input }],
        outputSchema: turn.schema,
      };
      started = this.connection.request("turn/start", params, turnSchema);
      const [outcome] = await Promise.all([watcher.outcome, started]);
      worthASpare = !outcome.webSocketFailed;
      return { ...outcome, sentAgentsFile: instructionSources.length > 0 };
    } finally {
      signal.removeEventListener("abort", cancel);
      this.connection.listeners.delete(watcher);
      void this.release(thread.id, watcher.completed ? undefined : started);
      // Later, so that it does not compete with showing the answer.
      if (worthASpare) setTimeout(() => this.keepSpare(kind), 50).unref();
    }
  }

  stop(): Promise<void> {
    return this.connection.close(cancelled());
  }

  private takeThread(kind: ThreadKind): Promise<Thread> {
    // The timer stands still while the computer sleeps.
    if (this.spare && Math.abs(Date.now() - this.spare.openedAt) > spareLifeMs) this.dropSpare();
    const spare = this.spare;
    if (spare?.key !== JSON.stringify(kind)) return this.startThread(kind);
    clearTimeout(spare.expiry);
    this.spare = undefined;
    return spare.thread;
  }

  private keepSpare(kind: ThreadKind): void {
    const key = JSON.stringify(kind);
    if (this.spare?.key === key || !this.alive) return;
    this.dropSpare();
    const expiry = setTimeout(() => this.dropSpare(), spareLifeMs).unref();
    this.spare = { key, thread: this.startThread(kind), openedAt: Date.now(), expiry };
    this.spare.thread.catch(() => undefined);
  }

  private dropSpare(): void {
    clearTimeout(this.spare?.expiry);
    this.spare?.thread.then(({ thread }) => this.release(thread.id)).catch(() => undefined);
    this.spare = undefined;
  }

  private async startThread({ httpsOnly, ...instructions }: ThreadKind): Promise<Thread> {
    try {
      // Read for each thread, since a spare one is opened between the checks for changed settings.
      const { config: settings } = await this.connection.request("config/read", {}, configSchema);
      const servers = Object.keys(settings.mcp_servers ?? {});
      const https = httpsOverrides(settings, this.launch.version);
      const config = {
        mcp_servers: Object.fromEntries(servers.map((name) => [name, { enabled: false }])),
        ...(httpsOnly && https),
      };
      const params = { ...this.threadSettings, ...instructions, config };
      const started = await this.connection.request("thread/start", params, threadSchema);
      return { ...started, overWebSocket: !httpsOnly && https !== undefined };
    } catch (error) {
      // A server that cannot start a thread is of no use, and the next call starts a fresh one.
      const failure =
        error instanceof FailureError ? error : new FailureError(exitFailure(String(error)));
      void this.connection.close({ ok: false, failure: failure.failure });
      throw failure;
    }
  }

  private async release(
    threadId: string,
    running?: Promise<z.infer<typeof turnSchema>>,
  ): Promise<void> {
    const turnId = (await running?.catch(() => undefined))?.turn.id;
    if (turnId) await this.connection.tell("turn/interrupt", { threadId, turnId });
    await this.connection.tell("thread/unsubscribe", { threadId });
  }
}
