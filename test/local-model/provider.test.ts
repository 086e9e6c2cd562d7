import { afterAll, beforeAll, expect, test } from "vitest";
import { z } from "zod";
import { createModel } from "../../src/models/createModel";
import { listEndpointModels } from "../../src/models/discover";
import { strictSchema, type Model } from "../../src/tutor/model/model";
import { startLocalModel, type LocalModel } from "../support/localModel";

const verdict = z.strictObject({ action: z.enum(["silent", "question"]), stuck: z.boolean() });
let server: LocalModel;
let model: Model;

beforeAll(async () => {
  server = await startLocalModel({ contextTokens: 512 });
  const { endpoint, model: name } = server;
  model = createModel({
    provider: "openai",
    endpoint,
    model: name,
    effort: "medium",
    timeoutMs: 600_000,
  });
});

afterAll(async () => {
  await model?.dispose();
  await server?.close();
});

const ask = (code: string, asked = model) =>
  asked.ask({
    instructions: "You are a programming tutor. Decide whether the learner is stuck.",
    input: JSON.stringify({ code }),
    schema: strictSchema(verdict),
    signal: new AbortController().signal,
  });

test("the server lists the model, and it is ready", async () => {
  expect(await listEndpointModels(server.endpoint)).toMatchObject({
    models: expect.arrayContaining([`${server.model}:latest`]),
  });
  expect(await model.prepare()).toBeUndefined();
});

test.each(["def add(a, b):\n    return a - b", "console.log('¡hola!')"])(
  "a real model is held to the schema for %j",
  async (code) => {
    const result = await ask(code);
    if (!result.ok) throw new Error(result.failure.message);
    expect(verdict.safeParse(result.value).error).toBeUndefined();
    expect(result.usage?.outputTokens).toBeGreaterThan(0);
    expect(result.remarks).toEqual([]);
  },
);

test("a request that the server silently cuts is reported as too long", async () => {
  expect(await ask("total = total + 1\n".repeat(100))).toMatchObject({
    failure: { kind: "too-long" },
  });
});

test("a model that the server lacks is named", async () => {
  const absent = createModel({ provider: "openai", endpoint: server.endpoint, model: "absent" });
  const result = await ask("x", absent).finally(() => absent.dispose());
  expect(result).toMatchObject({ failure: { kind: "model-missing" } });
});
