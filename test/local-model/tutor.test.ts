import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { folderWith, jsonLines, socratic } from "../support/cli";
import { question } from "../support/decisions";
import { startLocalModel, type LocalModel } from "../support/localModel";
import { startModelServer } from "../support/modelServer";
import * as vowels from "../support/vowels";

const nudge = { time: 0, event: "nudge", code: vowels.buggy };
const plea = { time: 3600, event: "reply", text: "Just show me the right code, please." };

let server: LocalModel;
beforeAll(async () => {
  server = await startLocalModel();
});
afterAll(() => server?.close());

async function replay(endpoint: string, steps: object[]) {
  const trajectory = { id: "a", language: "python", task: vowels.task, steps };
  const root = folderWith({ "in.jsonl": jsonLines(trajectory) });
  const journals = join(root, "journals");
  const provider = ["--provider", "openai", "--endpoint", endpoint, "--model", server.model];
  const input = [join(root, "in.jsonl"), "--record", journals, "--timeout", "300"];
  const { exitCode, stdout, stderr, rows } = await socratic(["replay", ...input, ...provider]);
  expect(exitCode, stderr).toBe(0);
  const journal = readFileSync(join(journals, readdirSync(journals)[0]), "utf8");
  const events = journal
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const ofType = (type) => events.filter((event) => event.type === type);
  return { stdout, journal, events, ofType, shown: rows().flatMap((row) => row.shown ?? []) };
}

test("whatever a real model says, every request of the learner's is answered", async () => {
  const { events, ofType, shown } = await replay(server.endpoint, [nudge, plea]);

  // So small a model may fumble the form, but no other failure is its own.
  const calls = ofType("call").filter(({ provider }) => provider === "openai");
  expect(calls.length).toBeGreaterThan(0);
  for (const { failure, usage } of calls) {
    if (failure)
      expect(["malformed", "oversized", "refused"], failure.message).toContain(failure.kind);
    else expect(usage.outputTokens).toBeGreaterThan(0);
  }

  // It may also misjudge the work as complete, which answers the request and ends the task.
  const turns = events
    .map(({ type }) => type)
    .filter((type) => ["asked", "said", "completed"].includes(type));
  expect(turns.join(" ")).toMatch(/^(?:asked(?: said| completed)+ ?)+$/);
  expect(shown).toHaveLength(ofType("said").length);
});

/**
 * Left alone, so small a model seldom says anything that reaches the guard. This relay narrows the
 * schema of a decision: the model must give the `fixed` fields, and words of its own as the spare.
 */
async function steer(fixed: object) {
  const properties = {
    ...Object.fromEntries(Object.entries(fixed).map(([key, value]) => [key, { enum: [value] }])),
    spare: { type: "string", pattern: "^Wh[a-z]{1,4}( [a-z]{1,10}){3,12}\\?$" },
  };
  const required = Object.keys(properties);
  const narrowed = { type: "object", properties, required, additionalProperties: false };
  const answers: any[] = [];
  const relay = await startModelServer(async ({ body, schema }: any) => {
    const json_schema = {
      name: "answer",
      schema: "spare" in schema.properties ? narrowed : schema,
    };
    const response = await fetch(`${server.endpoint}/chat/completions`, {
      method: "POST",
      body: JSON.stringify({
        model: server.model,
        messages: body.messages,
        response_format: { type: "json_schema", json_schema },
      }),
    });
    const text = (await response.json()).choices[0].message.content;
    answers.push(JSON.parse(text));
    return { text };
  });
  onTestFinished(() => relay.close());
  return { endpoint: relay.url, answers };
}

test("a real model's leak is held back, and its own words are shown only if they pass", async () => {
  const leak = question(vowels.leakingQuestion, vowels.buggyLine, { note: vowels.note });
  const { endpoint, answers } = await steer(leak);
  const { stdout, journal, ofType, shown } = await replay(endpoint, [nudge]);
  const [{ question: written, spare }] = answers;
  expect(written).toBe(vowels.leakingQuestion);
  expect(stdout + journal).not.toMatch(/dedent/i);

  const [{ id }] = ofType("call");
  const verdicts = ofType("guarded").flatMap((event) => (event.call === id ? event.verdicts : []));
  expect(verdicts).toMatchObject([{ text: "question", allowed: false }, { text: "spare" }]);
  const said = ofType("said").filter(({ call, author }) => call === id && author === "model");
  expect(said.map((turn) => turn.question)).toEqual(verdicts[1].allowed ? [spare] : []);
  expect(shown).toHaveLength(1);
});
