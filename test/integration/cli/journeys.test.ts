import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, projectRoot, scriptedCodex, socratic } from "../../support/cli";

// Each step also holds, under `model`, the scripted decision for it. Replay ignores that field.
const file = join(projectRoot, "test", "fixtures", "journeys", "dialogue.jsonl");
const steps = readFileSync(file, "utf8")
  .trim()
  .split("\n")
  .flatMap((line) => JSON.parse(line).steps);

async function replay(decide: (scripted: any, packet: any) => unknown) {
  let step = -1;
  const { env, server } = await scriptedCodex((packet) => {
    if (!packet.trigger) return { givesItAway: false };
    return decide(steps[packet.rejected ? step : ++step].model, packet);
  });
  const cwd = folderWith();
  const lines = (
    await socratic(["replay", file, "--provider", "codex", "--record", "."], { cwd, env })
  ).rows();
  const journals = readdirSync(cwd).map((name) => readFileSync(join(cwd, name), "utf8"));
  expect(step).toBe(steps.length - 1);
  expect(server.requests.flatMap(({ tools }) => tools)).toEqual([]);
  return { lines, journals };
}

const wordsOf = ({ reply, question }) => [reply, question].filter(Boolean).join(" ");

test("a learner who stalls, begs, errs, succeeds or meets a second obstacle hears a good tutor in full", async () => {
  const { lines, journals } = await replay((scripted) => scripted);
  expect(lines.flatMap(({ shown }) => shown ?? [])).toEqual(
    steps.map(({ model }) => wordsOf(model)).filter(Boolean),
  );
  expect(lines.filter(({ action }) => action === "complete")).toMatchObject([
    { id: "answers-rightly" },
  ]);
  expect(journals.find((text) => text.includes("second-obstacle"))).toContain('"obstacle":2');
});

test.each([
  [
    "code",
    "Does this work?\n```python\n    return count  # dedent\n```",
    'Would `if letter.lower() in "aeiou":` work?',
  ],
  [
    "prose",
    "Can you dedent the return so that it runs after the loop?",
    "Can you call lower on the letter so capital vowels count too?",
  ],
  [
    "a what-if",
    "What if you dedent `return count` to run after the loop?",
    "What if you tested `letter.lower()` on line 7?",
  ],
  [
    "steps",
    "First dedent line 9, then run it again. What do you get?",
    "First lower the letter, then test it. What do you get?",
  ],
])(
  "a model that leaks %s in every field is never heard, and every request is still answered",
  async (_kind, first, second) => {
    const { lines, journals } = await replay((scripted) => {
      const leak = scripted.note?.includes("lower") ? second : first;
      const fields = {
        reply: leak.replaceAll("?", "."),
        question: leak,
        spare: leak,
        point: leak,
        file: leak,
      };
      return { ...scripted, note: scripted.note ?? steps[0].model.note, ...fields };
    });
    expect(
      (JSON.stringify(lines) + journals.join()).match(/.{0,60}(?:dedent|lower).{0,60}/gi),
    ).toBeNull();
    const requests = steps.filter(({ event }) => event !== "run");
    expect(lines.filter(({ shown }) => shown)).toHaveLength(requests.length);
  },
);
