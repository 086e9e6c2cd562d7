import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";

export interface SeenRequest {
  /** System and developer text. */
  instructions: string;
  /** The last user message. */
  input: string;
  schema?: object;
  /** Every tool on offer, whether listed at the top of the request or among its input. */
  tools: unknown[];
  body: any;
  bytes: number;
  headers: IncomingHttpHeaders;
  /** Settles when the reply has been sent or the client has hung up. */
  closed: Promise<unknown>;
}

interface Extras {
  headers?: Record<string, string>;
  /** The default is about one token for every four bytes of the request. */
  inputTokens?: number;
  /** The model ran out of output tokens. */
  truncated?: boolean;
}

export type Reply =
  | ({ json: unknown } & Extras)
  | ({ text: string } & Extras)
  | { status: number; headers?: Record<string, string>; body?: unknown }
  | { hang: true }
  | { cut: true }
  | { refusal: string }
  | { toolCall: { name: string; arguments: object | string } };

export type Script = (request: SeenRequest) => Reply | Promise<Reply>;

export interface ModelServer {
  /** The base URL, ending in /v1. */
  url: string;
  requests: SeenRequest[];
  script: Script;
  close(): Promise<void>;
}

/** A loopback stand-in for a model service. It speaks Responses and chat completions. */
export async function startModelServer(script: Script, port = 0): Promise<ModelServer> {
  const http = createServer(async (incoming, response) => {
    const route = `${incoming.method} ${new URL(incoming.url ?? "", server.url).pathname}`;
    if (route === "GET /v1/models") {
      return sendJson(response, 200, { object: "list", data: [{ id: "scripted" }], models: [] });
    }
    const send = { "POST /v1/responses": sendResponse, "POST /v1/chat/completions": sendChat }[
      route
    ];
    // 426 tells Codex to use HTTP in place of a WebSocket.
    if (!send) return sendJson(response, incoming.headers.upgrade ? 426 : 404, {});
    try {
      const closed = new Promise((resolve) => response.on("close", resolve));
      const request = { ...read(await buffer(incoming)), headers: incoming.headers, closed };
      server.requests.push(request);
      const reply = await server.script(request);
      if ("status" in reply) sendJson(response, reply.status, reply.body ?? {}, reply.headers);
      else if (!("hang" in reply)) send(response, reply, request);
    } catch (error) {
      if (!response.headersSent) sendJson(response, 500, { error: { message: String(error) } });
    }
  });
  await once(http.listen(port, "127.0.0.1"), "listening");
  const server: ModelServer = {
    url: `http://127.0.0.1:${(http.address() as AddressInfo).port}/v1`,
    requests: [],
    script,
    close: () =>
      new Promise((resolve) => {
        http.close(() => resolve());
        http.closeAllConnections();
      }),
  };
  return server;
}

function read(raw: Buffer) {
  const body = JSON.parse(raw.toString());
  const items: any[] = body.messages ?? body.input;
  const texts = (...roles: string[]): string[] =>
    items
      .filter((item) => roles.includes(item.role) && item.content)
      .map(({ content }) =>
        typeof content === "string" ? content : content.map((part: any) => part.text).join("\n"),
      );
  return {
    instructions: [body.instructions, ...texts("system", "developer")].filter(Boolean).join("\n"),
    input: texts("user").at(-1) ?? "",
    schema: body.text?.format?.schema ?? body.response_format?.json_schema?.schema,
    tools: [body, ...items].flatMap((holder) => holder.tools ?? []),
    body,
    bytes: raw.length,
  };
}

type Streamed = Exclude<Reply, { status: number } | { hang: true }>;

function sendResponse(response: ServerResponse, reply: Streamed, request: SeenRequest) {
  const emit = openStream(response, reply);
  const id = "resp_1";
  const message = (content: object[]) => ({
    type: "message",
    id: "msg_1",
    role: "assistant",
    content,
  });
  emit({ type: "response.created", response: { id } });
  let item: object;
  if ("toolCall" in reply) {
    const { name, arguments: input } = reply.toolCall;
    item =
      typeof input === "string"
        ? { type: "custom_tool_call", call_id: "call_1", name, input }
        : { type: "function_call", call_id: "call_1", name, arguments: JSON.stringify(input) };
  } else if ("refusal" in reply) {
    item = message([{ type: "refusal", refusal: reply.refusal }]);
  } else {
    emit({ type: "response.output_item.added", item: message([]) });
    emit({ type: "response.output_text.delta", item_id: "msg_1", delta: textOf(reply) });
    if ("cut" in reply) return cut(response);
    item = message([{ type: "output_text", text: textOf(reply) }]);
  }
  emit({ type: "response.output_item.done", item });
  const input = inputTokens(reply, request);
  const usage = {
    input_tokens: input,
    input_tokens_details: { cached_tokens: 0 },
    output_tokens: 20,
    output_tokens_details: { reasoning_tokens: 0 },
    total_tokens: input + 20,
  };
  emit(
    "truncated" in reply && reply.truncated
      ? {
          type: "response.incomplete",
          response: { id, usage, incomplete_details: { reason: "max_output_tokens" } },
        }
      : { type: "response.completed", response: { id, usage } },
  );
  response.end();
}

function sendChat(response: ServerResponse, reply: Streamed, request: SeenRequest) {
  let message: object;
  let finish = "truncated" in reply && reply.truncated ? "length" : "stop";
  if ("toolCall" in reply) {
    const call = { ...reply.toolCall, arguments: JSON.stringify(reply.toolCall.arguments) };
    message = { tool_calls: [{ index: 0, id: "call_1", type: "function", function: call }] };
    finish = "tool_calls";
  } else {
    message = "refusal" in reply ? { refusal: reply.refusal } : { content: textOf(reply) };
  }
  if (!request.body.stream) return sendJson(response, 200, { choices: [{ message }] });
  const written = finish === "length" ? (request.body.max_tokens ?? 20) : 20;
  const usage = { prompt_tokens: inputTokens(reply, request), completion_tokens: written };
  const emit = openStream(response, reply);
  emit({ choices: [{ index: 0, delta: { role: "assistant", ...message }, finish_reason: null }] });
  if ("cut" in reply) return cut(response);
  emit({ choices: [{ index: 0, delta: {}, finish_reason: finish }] });
  emit({ choices: [], usage });
  response.end("data: [DONE]\n\n");
}

function openStream(response: ServerResponse, reply: Streamed) {
  const headers = "headers" in reply ? reply.headers : {};
  response.writeHead(200, { "content-type": "text/event-stream", ...headers });
  return (event: Record<string, unknown>) =>
    response.write(
      `${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`,
    );
}

function textOf(reply: { json: unknown } | { text: string } | { cut: true }) {
  if ("cut" in reply) return '{"action":"que';
  return "json" in reply ? JSON.stringify(reply.json) : reply.text;
}

function inputTokens(reply: Streamed, request: SeenRequest) {
  return (
    ("inputTokens" in reply && reply.inputTokens) || Math.ceil(request.bytes / 1000) * 250 + 125
  );
}

function cut(response: ServerResponse) {
  response.write("\n", () => response.destroy());
}

function sendJson(response: ServerResponse, status: number, body: unknown, headers = {}) {
  response.writeHead(status, { "content-type": "application/json", ...headers });
  response.end(typeof body === "string" ? body : JSON.stringify(body));
}
