import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { startTethered, type TetheredProcess } from "../../system/tetheredProcess";
import { calledTools, oversized } from "../answer";
import { cancelled, FailureError, type Failed } from "../backend";
import { runCodex } from "./catalogue";
import {
  exitFailure,
  hopeless,
  isServiceReply,
  isUnexplained,
  signedOut,
  unreadableSettings,
} from "./failures";
import { readJsonLines } from "./jsonLines";
import { configArguments, overrideArguments } from "./overrides";
import { httpsOverrides, silenceMs } from "./transport";
import { strayToolCallLimit, type Launch, type Runner, type Turn, type TurnOutcome } from "./turn";

const eventSchema = z.object({
  type: z.string(),
  message: z.string().optional(),
  item: z.object({ type: z.string(), text: z.string().optional() }).optional(),
  error: z.object({ message: z.string() }).optional(),
  usage: z
    .object({
      input_tokens: z.number(),
      cached_input_tokens: z.number(),
      output_tokens: z.number(),
    })
    .optional(),
});

const toolItem = /command_execution|file_change|tool_call|web_search/;

/** Runs a `codex exec` for each turn. */
export async function startExec(launch: Launch): Promise<Runner> {
  const { binary, home } = launch;
  // Without the names of the learner's MCP servers, they could not be switched off.
  if (!home.understood) throw new FailureError(unreadableSettings());
  if (home.needsSignIn) {
    // A signed-out Codex would still send the request.
    const { failed, stderr } = await runCodex(binary, home.env, ["login", "status"]);
    if (failed)
      throw new FailureError(
        /not logged in|login status/i.test(stderr) ? signedOut() : exitFailure(stderr),
      );
  }
  const https = httpsOverrides(home.connection, launch.version);
  const processes = new Set<Promise<TetheredProcess>>();
  return {
    alive: true,
    async run(turn) {
      const starting = startTethered(binary, home.env, (dir) =>
        execArguments(dir, launch, turn, turn.httpsOnly ? https : undefined),
      );
      processes.add(starting);
      try {
        const process = await starting;
        turn.signal.throwIfAborted();
        return await follow(process, turn, home.hasAgentsFile, !!https && !turn.httpsOnly);
      } finally {
        void stop(starting).then(() => processes.delete(starting));
      }
    },
    async stop() {
      await Promise.all([...processes].map(stop));
    },
  };
}

function stop(starting: Promise<TetheredProcess>): Promise<void> {
  return starting.then((process) => process.stop()).catch(() => undefined);
}

/**
 * The learner's config.toml is loaded and overridden, as for app-server. Their provider and
 * credential settings thus apply without a token ever standing on a command line.
 */
async function execArguments(
  dir: string,
  launch: Launch,
  turn: Turn,
  overrides: object | undefined,
): Promise<string[]> {
  const schema = join(dir, "schema.json");
  const instructions = join(dir, "instructions.md");
  await writeFile(schema, JSON.stringify(turn.schema));
  await writeFile(instructions, turn.baseInstructions);
  const serversOff = [...new Set(launch.home.mcpServers)].map(
    (name) => `${JSON.stringify(name)}={enabled=false}`,
  );
  return [
    ..."exec --json --ephemeral --skip-git-repo-check --ignore-rules --sandbox read-only".split(
      " ",
    ),
    `--model=${launch.entry.slug}`,
    `--output-schema=${schema}`,
    ...(await overrideArguments(dir, launch.entry, launch.effort)),
    ...configArguments({
      ...overrides,
      model_instructions_file: instructions,
      developer_instructions: turn.developerInstructions,
    }),
    "-c",
    `mcp_servers={${serversOff.join(",")}}`,
    "-",
  ];
}

function follow(
  process: TetheredProcess,
  turn: Turn,
  sentAgentsFile: boolean,
  overWebSocket: boolean,
): Promise<TurnOutcome> {
  return new Promise((resolve, reject) => {
    const fail = (failure: Failed): void => reject(new FailureError(failure));
    let text: string | undefined;
    let retries = 0;
    let strayCalls = 0;
    const blameWebSocket = (): void => resolve({ webSocketFailed: true, sentAgentsFile });
    // Nothing shows when its WebSocket has opened, so only silence tells of one that hangs.
    if (overWebSocket) setTimeout(blameWebSocket, silenceMs).unref();
    readJsonLines(process.stdout, {
      overflow: () => fail(oversized()),
      message(raw) {
        const { type, message = "", item, error, usage } = eventSchema.safeParse(raw).data ?? {};
        if (item && toolItem.test(item.type)) fail(calledTools());
        else if (item?.type === "agent_message") text = item.text;
        else if (type === "error" && message.startsWith("Reconnecting")) {
          const error = { text: message };
          if (overWebSocket && !isServiceReply(error)) blameWebSocket();
          else if (hopeless(error, ++retries)) resolve({ error, sentAgentsFile });
        } else if (type === "turn.failed") {
          const last = { text: error?.message ?? "" };
          if (overWebSocket && isUnexplained(last)) blameWebSocket();
          else resolve({ error: last, sentAgentsFile });
        } else if (type === "turn.completed") {
          const tokens = usage && {
            inputTokens: usage.input_tokens,
            cachedTokens: usage.cached_input_tokens,
            outputTokens: usage.output_tokens,
          };
          resolve({ text, usage: tokens, sentAgentsFile });
        }
      },
    });
    // A call to an unknown tool shows only in the log.
    process.stderr.on("data", (chunk: Buffer) => {
      strayCalls += chunk.toString().match(/codex_core::tools::router/g)?.length ?? 0;
      if (strayCalls > strayToolCallLimit) fail(calledTools());
    });
    turn.signal.addEventListener("abort", () => fail(cancelled()));
    void process.ended.then(() => fail(exitFailure(process.errorText())));
    process.stdin.end(turn.input);
  });
}
