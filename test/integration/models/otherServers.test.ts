import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import tls from "node:tls";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createModel } from "../../../src/models/createModel";
import { listEndpointModels } from "../../../src/models/discover";
import { decisionSchema } from "../../../src/tutor/model/decision";
import { strictSchema } from "../../../src/tutor/model/model";
import { makeCertificate } from "../../support/certificate";
import type { Reply, Script } from "../../support/modelServer";
import { needs } from "../../support/needs";
import {
  answer,
  disposedLater,
  failureOf,
  patiently,
  request,
  serve,
  stubEnv,
  temporaryFolder,
} from "./fixtures";

const json = JSON.stringify(answer);
const stream = (...pieces: object[]): Reply => ({
  status: 200,
  headers: { "content-type": "text/event-stream" },
  body: pieces.map((piece) => `data: ${JSON.stringify(piece)}\n\n`).join(""),
});
const delta = (words: object, finish_reason?: string) => ({
  choices: [{ delta: words, finish_reason }],
});

async function modelAt(script: Script) {
  const server = await serve(script);
  const model = createModel({ provider: "openai", endpoint: server.url, model: "small" });
  return { server, model: disposedLater(model) };
}

test("no field of the schema has a list of types", async () => {
  const { server, model } = await modelAt(() => ({ json: answer }));
  await model.ask(request({ schema: strictSchema(decisionSchema) }));
  expect(JSON.stringify(server.requests[0].schema)).not.toContain('"type":[');
  expect(server.requests[0].schema).toMatchObject({
    properties: { startLine: { anyOf: [{ type: "integer" }, { type: "null" }] } },
  });
});

test.each<Reply>([
  stream({ error: { message: "Error in iterating prediction stream: 'type' must be a string" } }),
  stream({ object: "error", message: "Not possible", code: 400 }),
  { status: 200, body: { error: "Not possible" } },
])("an error after the status 200 leads to a plainer request: %j", async (reply) => {
  const { server, model } = await modelAt(({ schema }) => (schema ? reply : { json: answer }));
  for (let call = 0; call < 2; call++)
    expect(await model.ask(request())).toMatchObject({ value: answer });
  expect(server.requests.map(({ body }) => body.response_format.type)).toEqual([
    "json_schema",
    "json_object",
    "json_object",
  ]);
});

const refusing = (status: number, body: unknown): Reply => ({ status, body });
test.each<[string, Reply]>([
  ["rate-limit", stream({ error: { code: 429, message: "Slow down" } })],
  ["unavailable", stream({ error: { type: "overloaded_error" } })],
  ["signed-out", refusing(400, [{ error: { code: 400, message: "API key not valid." } }])],
  ["not-allowed", refusing(400, [{ error: { message: "User location is not supported" } }])],
  ["usage-limit", refusing(400, { error: { message: "Your credit balance is too low" } })],
  ["too-long", refusing(400, { object: "error", message: "maximum context length is 4096" })],
  ["model-missing", refusing(404, { detail: "Model small not found" })],
  ["rate-limit", refusing(413, { error: { message: "Too large on tokens per minute (TPM)" } })],
])("%s is named at the first request: %j", async (kind, reply) => {
  const { server, model } = await modelAt(() => reply);
  expect([failureOf(await model.ask(request()))?.kind, server.requests.length]).toEqual([kind, 1]);
});

test("the learner's words, quoted back in an error, are not taken for its cause", async () => {
  const detail = [{ msg: "Extra inputs are not permitted", input: "print('Invalid API key')" }];
  const { model } = await modelAt(() => refusing(422, { detail }));
  expect(failureOf(await model.ask(request()))?.kind).toBe("misconfigured");
});

test.each([
  "Unsupported value: 'stream' does not support true with this model.",
  "response_format is not supported with streaming",
])("a server that will not stream keeps the schema: %s", async (message) => {
  const { server, model } = await modelAt(({ body }) =>
    body.stream || body.stream_options ? refusing(400, { error: { message } }) : { json: answer },
  );
  expect(await model.ask(request())).toMatchObject({ value: answer, remarks: [] });
  expect(server.requests).toHaveLength(2);
});

describe("a reasoning model", () => {
  const half = delta({ content: json.slice(0, 20) }, "length");
  const thinking = delta({ content: [{ type: "thinking", thinking: [{ text: '{"a":1}' }] }] });

  test.each<Reply>([
    stream(delta({ content: "<think>Hm.</think>" }), half),
    stream(delta({ reasoning: "Hm." }), half),
    stream(delta({ reasoning_content: "Hm." }), half),
    stream(thinking, half),
    stream(half, { choices: [], usage: { completion_tokens_details: { reasoning_tokens: 1490 } } }),
  ])("that is cut off halfway through its answer gets more room: %j", async (reply) => {
    const { model } = await modelAt(({ body }) => (body.max_tokens ? reply : { json: answer }));
    expect(await model.ask(request())).toMatchObject({ value: answer });
  });

  test("is not capped again after a second try that never ended", async () => {
    const { server, model } = await modelAt(({ body }) =>
      body.max_tokens ? { text: "<think>", truncated: true } : { hang: true },
    );
    const controller = new AbortController();
    const asking = model.ask(request({ signal: controller.signal }));
    await vi.waitFor(() => expect(server.requests).toHaveLength(2), patiently);
    controller.abort();
    await asking;
    server.script = () => ({ json: answer });
    await model.ask(request());
    expect(server.requests.map(({ body }) => body.max_tokens)).toEqual([
      1500,
      undefined,
      undefined,
    ]);
  });

  test("may send its words as a list of parts", async () => {
    const words = delta({ content: [{ type: "text", text: json }] }, "stop");
    const { model } = await modelAt(() => stream(thinking, words));
    expect(await model.ask(request())).toMatchObject({ value: answer });
  });
});

test.each([
  ["fp_ollama", "too-long"],
  ["fp_44709d6fcb", undefined],
])("a prompt of exactly 4,096 tokens at %s fails as %s", async (system_fingerprint, kind) => {
  const usage = { prompt_tokens: 4096 };
  const { model } = await modelAt(() =>
    stream({ ...delta({ content: json }, "stop"), usage, system_fingerprint }),
  );
  expect(failureOf(await model.ask(request()))?.kind).toBe(kind);
});

describe("a server with a school's certificate, and a bare list of models", () => {
  needs("openssl");
  const listed = { ok: true, models: ["small"] };

  async function school() {
    const { authorityFile, ...identity } = makeCertificate(temporaryFolder());
    const server = createServer(identity, (_, response) =>
      response.setHeader("content-type", "application/json").end('[{"id":"small"}]'),
    );
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close());
    const url = `https://127.0.0.1:${(server.address() as AddressInfo).port}`;
    expect(await listEndpointModels(url)).toMatchObject({ failure: { kind: "offline" } });
    return { authorityFile, url };
  }

  test("is trusted through a file, also where the runtime has not read that variable", async () => {
    const { authorityFile, url } = await school();
    stubEnv({ NODE_EXTRA_CA_CERTS: authorityFile });
    expect(await listEndpointModels(url)).toEqual(listed);
  });

  test("is trusted through the system's store", async () => {
    const { authorityFile, url } = await school();
    // No test may add to the real store.
    const { getCACertificates } = tls as any;
    onTestFinished(() => void Object.assign(tls, { getCACertificates }));
    const stores = { system: [readFileSync(authorityFile, "utf8")] };
    Object.assign(tls, { getCACertificates: (name) => stores[name] });
    expect(await listEndpointModels(url)).toEqual(listed);
  });
});
