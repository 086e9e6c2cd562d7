import { once } from "node:events";
import { createServer } from "node:http";
import { connect, type AddressInfo } from "node:net";
import { describe, expect, onTestFinished, test } from "vitest";
import { createModel, type ModelChoice } from "../../../src/models/createModel";
import type { Reply, Script } from "../../support/modelServer";
import {
  answer,
  closedAddress,
  disposedLater,
  failureOf,
  request,
  schema,
  selfSignedAddress,
  serve,
  stubEnv,
} from "./fixtures";

const at = (endpoint: string | undefined, choice: Partial<ModelChoice> = {}) =>
  disposedLater(createModel({ provider: "openai", endpoint, model: "small", ...choice }));
const error = (status: number, message: string): Reply => ({
  status,
  body: { error: { message } },
});

async function askOnce(script: Script, input = request().input) {
  return at((await serve(script)).url).ask(request({ input }));
}

test("sends the schema and the chosen key, and nothing from OPENAI_ variables", async () => {
  const [server, elsewhere] = [
    await serve(() => ({ json: answer, inputTokens: 90 })),
    await serve(),
  ];
  stubEnv({
    OPENAI_API_KEY: "ambient",
    OPENAI_ADMIN_KEY: "ambient",
    OPENAI_ORG_ID: "ambient",
    OPENAI_PROJECT_ID: "ambient",
    OPENAI_CUSTOM_HEADERS: "x-extra: ambient",
    OPENAI_BASE_URL: elsewhere.url,
  });
  expect(await at(server.url, { apiKey: " chosen\n" }).ask(request())).toMatchObject({
    value: answer,
    usage: { inputTokens: 90, cachedTokens: 0, outputTokens: 20 },
  });
  await at(server.url).ask(request());
  expect((await at(undefined).prepare())?.kind).toBe("misconfigured");
  expect(server.requests[0]).toMatchObject({ schema, input: request().input, tools: [] });
  expect(server.requests.map(({ headers }) => headers.authorization)).toEqual([
    "Bearer chosen",
    undefined,
  ]);
  expect(JSON.stringify(server.requests)).not.toContain("ambient");
  expect(elsewhere.requests).toEqual([]);
});

test("takes a bare host and no model name to mean that server's only model", async () => {
  const server = await serve();
  expect((await at(new URL(server.url).host, { model: undefined }).ask(request())).ok).toBe(true);
  expect(server.requests[0].body.model).toBe("scripted");
});

test.each(["Unknown response_format", "Bad request"])(
  "steps down on %j, and remembers",
  async (message) => {
    const server = await serve(({ body }) =>
      body.response_format ? error(400, message) : { json: answer },
    );
    const model = at(server.url);
    await model.ask(request());
    expect(await model.ask(request())).toMatchObject({
      value: answer,
      remarks: [expect.stringContaining("schema")],
    });
    expect(server.requests.map(({ body }) => body.response_format?.type)).toEqual([
      "json_schema",
      "json_object",
      undefined,
      undefined,
    ]);
    expect(server.requests[3].instructions).toContain(JSON.stringify(schema));
  },
);

test("keeps the schema when a server rejects something else", async () => {
  const server = await serve(({ body }) => {
    const unwanted = ["max_tokens", "temperature", "reasoning_effort"].find((key) => key in body);
    if (unwanted) return error(400, `Unsupported parameter: '${unwanted}'`);
    return body.messages.length > 1 ? error(500, "System role not supported") : { json: answer };
  });
  expect((await at(server.url, { effort: "low" }).ask(request())).ok).toBe(true);
  expect(server.requests.at(-1)).toMatchObject({
    schema,
    input: expect.stringContaining("patient tutor"),
  });
});

test("does not remember a step down that did not help", async () => {
  const server = await serve(() => error(400, "No"));
  const model = at(server.url);
  expect(failureOf(await model.ask(request()))?.kind).toBe("misconfigured");
  server.script = () => ({ json: answer });
  await model.ask(request());
  expect(server.requests.at(-1)?.schema).toEqual(schema);
});

test("lets a model that was still reasoning run longer, and reads past the reasoning", async () => {
  const thought = '<think>Perhaps {"action":"draft"}';
  const result = await askOnce(({ body }) =>
    body.max_tokens
      ? { text: thought, truncated: true }
      : { text: `${thought}</think>\n\`\`\`json\n${JSON.stringify(answer)}\n\`\`\`` },
  );
  expect(result).toMatchObject({ value: answer });
});

test.each([
  [5, undefined],
  [700, undefined],
  [1026, "too-long"],
])("a long prompt of which %i tokens were counted fails as %s", async (inputTokens, kind) => {
  const result = await askOnce(() => ({ json: answer, inputTokens }), "word ".repeat(3000));
  expect(failureOf(result)?.kind).toBe(kind);
});

test("reads the answer of a server that ignores the request to stream", async () => {
  const message = { role: "assistant", content: JSON.stringify(answer) };
  const result = await askOnce(() => ({ status: 200, body: { choices: [{ message }] } }));
  expect(result).toMatchObject({ value: answer });
});

test.each([
  [500, undefined],
  [401, "signed-out"],
])("with a named model, HTTP %i from the list of models means %s", async (status, kind) => {
  const http = createServer((_, response) => response.writeHead(status).end());
  await once(http.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void http.close());
  const failure = await at(`127.0.0.1:${(http.address() as AddressInfo).port}`).prepare();
  expect(failure?.kind).toBe(kind);
});

test.each<[string, Reply, object]>([
  ["a cut-off answer", { text: '{"action":"q', truncated: true }, { kind: "malformed" }],
  ["a tool call", { toolCall: { name: "shell", arguments: {} } }, { kind: "malformed" }],
  ["an overflow", error(400, "request exceeds the available context size"), { kind: "too-long" }],
  ["a bad key", error(401, "Incorrect key"), { kind: "signed-out" }],
  ["a spent quota", error(429, "insufficient_quota"), { kind: "usage-limit" }],
  ["a gateway's spent budget", error(422, "budget_exceeded"), { kind: "usage-limit" }],
  ["a missing model", error(404, "model 'small' not found"), { kind: "model-missing" }],
  ["a wrong path", { status: 404, body: "<h1>Not Found</h1>" }, { kind: "misconfigured" }],
  [
    "a page in place of an answer",
    { status: 200, body: "<h1>Log in</h1>" },
    { kind: "unavailable" },
  ],
  [
    "a flood",
    { status: 200, body: `: ${"x".repeat(999)}\n\n`.repeat(17_000) },
    { kind: "oversized" },
  ],
  [
    "Retry-After",
    { status: 429, headers: { "retry-after": "7" } },
    { kind: "rate-limit", retryAfterMs: 7000 },
  ],
  [
    "Retry-After as a date",
    { status: 503, headers: { "retry-after": "Fri, 01 Jan 2100 00:00:00 GMT" } },
    { kind: "unavailable", retryAfterMs: expect.closeTo(Date.UTC(2100) - Date.now(), -7) },
  ],
])("names %s", async (_, reply, failure) => {
  expect(failureOf(await askOnce(() => reply))).toMatchObject(failure);
});

test("follows no redirect", async () => {
  const elsewhere = await serve();
  const headers = { location: `${elsewhere.url}/chat/completions` };
  expect(failureOf(await askOnce(() => ({ status: 307, headers })))?.message).toContain(
    "redirects",
  );
  expect(elsewhere.requests).toEqual([]);
});

test("names a stopped server and an untrusted certificate before any call", async () => {
  expect((await at(await closedAddress()).prepare())?.message).toContain("server is running");
  expect((await at(await selfSignedAddress()).prepare())?.message).toContain("NODE_EXTRA_CA_CERTS");
});

describe("behind a proxy", () => {
  /** Leads every tunnel to the model server, whichever host was asked for. */
  async function useProxy(noProxy?: string) {
    const server = await serve();
    const asked: unknown[] = [];
    const proxy = createServer().on("connect", ({ url }, socket) => {
      asked.push(url);
      socket.write("HTTP/1.1 200 OK\r\n\r\n");
      const onward = connect(Number(new URL(server.url).port), "127.0.0.1");
      for (const end of [socket, onward]) end.on("error", () => undefined);
      socket.pipe(onward).pipe(socket);
    });
    await once(proxy.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void proxy.close());
    const via = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
    stubEnv({ http_proxy: via, HTTP_PROXY: via, no_proxy: noProxy, NO_PROXY: noProxy });
    return { server, asked };
  }

  test("a remote server is reached through it, and one on this machine is not", async () => {
    const { server, asked } = await useProxy();
    expect((await at("http://school.invalid:81").ask(request())).ok).toBe(true);
    expect((await at(server.url).ask(request())).ok).toBe(true);
    expect(asked).toEqual(["school.invalid:81"]);
  });

  test("NO_PROXY is honoured", async () => {
    // This spelling leads to the test's own server, but is not taken for loopback.
    const host = "[::ffff:7f00:1]";
    for (const [noProxy, tunnels] of [
      ["school.invalid", 1],
      [host, 0],
    ] as const) {
      const { server, asked } = await useProxy(noProxy);
      await at(server.url.replace("127.0.0.1", host)).ask(request());
      expect(asked).toHaveLength(tunnels);
    }
  });
});
