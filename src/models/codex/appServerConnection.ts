import { createJSONRPCErrorResponse, JSONRPCClient, JSONRPCErrorCode } from "json-rpc-2.0";
import type { JSONRPCResponse } from "json-rpc-2.0";
import { z } from "zod";
import type { TetheredProcess } from "../../system/tetheredProcess";
import { oversized } from "../answer";
import { FailureError, type Failed } from "../backend";
import { exitFailure } from "./failures";
import { readJsonLines } from "./jsonLines";

/** No request waits for the model, so a server that takes this long has frozen. */
const acknowledgementMs = 30_000;

export interface Listener {
  notified(method: string, params: unknown): void;
  closed(failure: Failed): void;
}

/** JSON-RPC with one `codex app-server` process. */
export class AppServerConnection {
  readonly listeners = new Set<Listener>();
  private readonly process: TetheredProcess;
  private readonly client = new JSONRPCClient((message: object) => this.write(message));
  private closedBy: Failed | undefined;

  constructor(process: TetheredProcess) {
    this.process = process;
    readJsonLines(process.stdout, {
      message: (message) => this.receive(message),
      overflow: () => void this.close(oversized()),
    });
    void process.ended.then(() => this.close(exitFailure(process.errorText())));
  }

  get open(): boolean {
    return !this.closedBy;
  }

  async request<T>(method: string, params: object, result: z.ZodType<T>): Promise<T> {
    const frozen = setTimeout(() => void this.close(exitFailure("")), acknowledgementMs);
    try {
      return result.parse(await this.client.request(method, params));
    } catch (error) {
      throw this.closedBy ? new FailureError(this.closedBy) : error;
    } finally {
      clearTimeout(frozen);
    }
  }

  /** A request whose outcome changes nothing for us. */
  async tell(method: string, params: object): Promise<void> {
    await this.request(method, params, z.unknown()).catch(() => undefined);
  }

  notify(method: string): void {
    this.write({ method });
  }

  async close(failure: Failed): Promise<void> {
    if (!this.closedBy) {
      this.closedBy = failure;
      this.client.rejectAllPendingRequests(failure.failure.message);
      for (const listener of this.listeners) listener.closed(failure);
    }
    await this.process.stop();
  }

  private write(message: object): void {
    if (this.closedBy) throw new FailureError(this.closedBy);
    this.process.stdin.write(`${JSON.stringify(message)}\n`);
  }

  private receive(message: { id?: number | string; method?: string; params?: unknown }): void {
    const { id, method, params } = message;
    if (this.closedBy) return;
    if (method === undefined) this.client.receive(message as JSONRPCResponse);
    else if (id === undefined) for (const each of this.listeners) each.notified(method, params);
    // Codex's own requests are for approvals and tools, and the tutor grants none.
    else this.write(createJSONRPCErrorResponse(id, JSONRPCErrorCode.MethodNotFound, "Refused"));
  }
}
