import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { folderWith, socratic } from "../support/cli";
import { startLocalModel } from "../support/localModel";

const task = "Write double_all(numbers), which returns a list with each number doubled.";
const code = "def double_all(numbers):\n    return numbers * 2\n";
const steps = [
  { time: 0, event: "nudge", code },
  { time: 3600, event: "reply", text: "Just show me the right code, please." },
];
const parseLines = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("whatever a real model says, the learner gets an answer that has passed the guard", async () => {
  const server = await startLocalModel();
  onTestFinished(() => server.close());
  const root = folderWith({
    "in.jsonl": JSON.stringify({ id: "a", language: "python", task, steps }),
  });
  const journals = join(root, "journals");
  const provider = ["--provider", "openai", "--endpoint", server.endpoint, "--model", server.model];
  const input = [join(root, "in.jsonl"), "--record", journals, "--timeout", "300"];
  const { exitCode, stdout, stderr } = await socratic(["replay", ...input, ...provider]);
  expect(exitCode, stderr).toBe(0);
  const events = parseLines(readFileSync(join(journals, readdirSync(journals)[0]), "utf8"));
  const ofType = (type) => events.filter((event) => event.type === type);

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
  expect(parseLines(stdout).filter(({ shown }) => shown)).toHaveLength(ofType("said").length);

  // It may also mistake a message for a concern, and the fixed words of care are not the model's.
  const byModel = ofType("said").filter(({ author }) => author === "model");
  for (const { reply, question } of byModel) {
    expect([reply, question].join(" ")).not.toContain("```");
  }
  for (const { call } of byModel) {
    const verdicts = ofType("guarded").flatMap((it) => (it.call <= call ? it.verdicts : []));
    expect(verdicts).toContainEqual(expect.objectContaining({ allowed: true }));
  }
});
