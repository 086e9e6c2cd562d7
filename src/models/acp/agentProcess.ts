import { delimiter, dirname } from "node:path";
import { Readable, Writable } from "node:stream";
import * as acp from "@agentclientprotocol/sdk";
import { trimmedEnvironment } from "../../system/environment";
import { findProgram } from "../../system/findProgram";
import { startTethered } from "../../system/tetheredProcess";
import { failed } from "../../tutor/model/model";
import { FailureError } from "../backend";
import { readCodexHome } from "../codex/home";
import { agentName, commandWords } from "./command";

/** The variables from which well-known agents take their keys and settings. */
const agentVariables = /^(CODEX|OPENAI|ANTHROPIC|CLAUDE|GEMINI|GOOGLE|OPENCODE|GOOSE|QWEN)_/;
const messageByteLimit = 8_000_000;

export interface AgentProcess {
  connection: acp.ClientConnection;
  cwd: string;
  /** Who follows each open session, by its id. */
  sessions: Map<string, (update: acp.SessionUpdate) => void>;
  stop(): Promise<void>;
}

/** Starts an agent whose every permission request is refused, and which is lent no tool. */
export async function startAgent(command: string): Promise<AgentProcess> {
  // A path with spaces need not be quoted when it has no arguments.
  const whole = await findProgram(command);
  const [name = "", ...args] = whole ? [whole] : commandWords(command);
  const program = whole ?? (await findProgram(name));
  if (!program) {
    throw new FailureError(
      failed(
        "not-installed",
        `The agent ${agentName(command)} was not found. Install it, or give its full path.`,
      ),
    );
  }
  const process = await startTethered(program, agentEnvironment(program), () => args);
  const sessions: AgentProcess["sessions"] = new Map();
  const connection = acp
    .client({ name: "socratic-tutor" })
    .onRequest(acp.methods.client.session.requestPermission, ({ params }) => {
      // A lasting refusal would be saved into the learner's own agent settings.
      const no = params.options.find(({ kind }) => kind === "reject_once");
      return {
        outcome: no ? { outcome: "selected", optionId: no.optionId } : { outcome: "cancelled" },
      };
    })
    .onNotification(acp.methods.client.session.update, ({ params }) => {
      sessions.get(params.sessionId)?.(params.update);
    })
    .connect(
      acp.ndJsonStream(
        Writable.toWeb(process.stdin),
        Readable.toWeb(process.stdout) as ReadableStream<Uint8Array>,
        { maxMessageBytes: messageByteLimit },
      ),
    );
  void process.ended.then(() => connection.close());
  void connection.closed.then(() => process.stop());
  return {
    connection,
    cwd: process.cwd,
    sessions,
    stop() {
      connection.close();
      return process.stop();
    },
  };
}

function agentEnvironment(program: string): Record<string, string> {
  const env = {
    ...trimmedEnvironment([agentVariables]),
    ...(/codex/i.test(program) && { ...readCodexHome().env, INITIAL_AGENT_MODE: "read-only" }),
  } as Record<string, string>;
  // An agent from npm needs `node`, which lies beside it when PATH does not lead there.
  const path = Object.keys(env).find((name) => name.toUpperCase() === "PATH") ?? "PATH";
  return { ...env, [path]: [env[path], dirname(program)].filter(Boolean).join(delimiter) };
}
