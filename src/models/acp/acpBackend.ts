import * as acp from "@agentclientprotocol/sdk";
import { z } from "zod";
import {
  failed,
  type ModelFailure,
  type ModelRequest,
  type ModelResult,
} from "../../tutor/model/model";
import {
  answerLimit,
  calledTools,
  cutOff,
  oversized,
  readAnswer,
  refused,
  singlePrompt,
} from "../answer";
import { cancelled, FailureError, type Backend, type Failed } from "../backend";
import { hopeless } from "../codex/failures";
import { escapeDollars } from "../codex/turn";
import { serviceFault } from "../connectionFailures";
import { startAgent, type AgentProcess } from "./agentProcess";
import { agentName } from "./command";
import { reportedFailure, requestFailure } from "./failures";
import { configureSession, type Wishes } from "./sessionOptions";

const { initialize, session } = acp.methods.agent;

/** An agent that cannot close its sessions is restarted after this many, to free their memory. */
const unclosedSessionLimit = 40;

/** codex-acp's notice that Codex is about to retry. */
const retryNoticeSchema = z.object({
  codex: z.object({
    error: z.object({ additionalDetails: z.string(), willRetry: z.literal(true) }),
  }),
});

interface Running extends AgentProcess {
  canClose: boolean;
  unclosed: number;
}

export class AcpBackend implements Backend {
  private readonly command: string;
  private readonly name: string;
  private readonly wishes: Wishes;
  private process: Promise<AgentProcess> | undefined;
  private running: Promise<Running> | undefined;

  constructor(command: string, wishes: Wishes) {
    this.command = command;
    this.name = agentName(command);
    this.wishes = wishes;
  }

  async prepare(signal: AbortSignal): Promise<ModelFailure | undefined> {
    // Only opening a session shows whether the agent is signed in.
    return (await this.inSession(signal, async () => undefined))?.failure;
  }

  ask(request: ModelRequest): Promise<ModelResult> {
    return this.inSession(request.signal, (agent, id) => this.prompt(agent, id, request));
  }

  async dispose(): Promise<void> {
    const process = this.process;
    this.process = this.running = undefined;
    await process?.then((agent) => agent.stop()).catch(() => undefined);
  }

  private async inSession<T>(
    signal: AbortSignal,
    work: (agent: Running, sessionId: string) => Promise<T>,
  ): Promise<T | Failed> {
    try {
      const running = await this.ready(signal);
      const { agent } = running.connection;
      const opened = await agent.request(session.new, { cwd: running.cwd, mcpServers: [] });
      const { sessionId } = opened;
      try {
        await configureSession(agent, opened, this.wishes);
        return signal.aborted ? cancelled() : await work(running, sessionId);
      } finally {
        running.sessions.delete(sessionId);
        if (running.canClose) agent.request(session.close, { sessionId }).catch(() => undefined);
        else running.unclosed++;
      }
    } catch (error) {
      const result = requestFailure(error, this.name);
      // A fresh process notices a new sign-in, and is rid of whatever broke this one.
      if (!signal.aborted && ["signed-out", "unavailable"].includes(result.failure.kind)) {
        await this.dispose();
      }
      return result;
    }
  }

  private async ready(signal: AbortSignal): Promise<Running> {
    const running = await this.running?.catch(() => undefined);
    if (running && !running.connection.signal.aborted && running.unclosed < unclosedSessionLimit) {
      return running;
    }
    if (this.running) await this.dispose();
    signal.throwIfAborted();
    this.process ??= startAgent(this.command);
    return (this.running ??= this.process.then(greet));
  }

  private prompt(running: Running, sessionId: string, request: ModelRequest): Promise<ModelResult> {
    const { agent } = running.connection;
    return new Promise((resolve, reject) => {
      const abandon = (result: Failed): void => {
        agent.notify(session.cancel, { sessionId }).catch(() => undefined);
        resolve(result);
      };
      let text = "";
      let retries = 0;
      let usedTool = false;
      running.sessions.set(sessionId, (update) => {
        if (update.sessionUpdate === "agent_message_chunk" && update.content.type === "text") {
          text += update.content.text;
          if (text.length > answerLimit) abandon(oversized());
        }
        usedTool ||= update.sessionUpdate === "tool_call";
        const cause = retryNoticeSchema.safeParse(update._meta).data?.codex.error.additionalDetails;
        if (cause === undefined) return;
        text = "";
        if (hopeless({ text: cause }, ++retries)) {
          abandon(reportedFailure(cause, this.name) ?? serviceFault(this.name));
        }
      });
      request.signal.addEventListener("abort", () => abandon(cancelled()));
      const prompt = singlePrompt({ ...request, input: escapeDollars(request.input) });
      agent
        .request(session.prompt, { sessionId, prompt: [{ type: "text", text: prompt }] })
        .then((response) => resolve(this.judge(response, text, usedTool)), reject);
    });
  }

  private judge({ stopReason }: acp.PromptResponse, text: string, usedTool: boolean): ModelResult {
    if (stopReason === "refusal") return refused();
    const answer = readAnswer(text);
    if (answer.ok) {
      const remarks = [`${this.name} may add context of its own, and keep a copy of the request.`];
      if (usedTool) remarks.push(`${this.name} ran or asked for a tool of its own.`);
      return { ...answer, remarks };
    }
    if (stopReason === "max_tokens") return cutOff();
    if (stopReason !== "end_turn" || !text.trim()) return usedTool ? calledTools() : refused();
    return reportedFailure(text, this.name) ?? answer;
  }
}

async function greet(process: AgentProcess): Promise<Running> {
  const { protocolVersion, agentCapabilities } = await process.connection.agent.request(
    initialize,
    {
      protocolVersion: acp.PROTOCOL_VERSION,
      clientInfo: { name: "socratic-tutor", version: "1" },
      clientCapabilities: { fs: { readTextFile: false, writeTextFile: false }, terminal: false },
    },
  );
  if (protocolVersion !== acp.PROTOCOL_VERSION) {
    throw new FailureError(
      failed("misconfigured", "The agent speaks another version of ACP. Update it and the tutor."),
    );
  }
  return {
    ...process,
    canClose: Boolean(agentCapabilities?.sessionCapabilities?.close),
    unclosed: 0,
  };
}
