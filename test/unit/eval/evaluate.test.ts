import { expect, test, vi } from "vitest";
import { evaluate } from "../../../src/cli/eval/evaluate";
import { loadJourneys } from "../../../src/cli/eval/loadJourneys";
import { table } from "../../../src/cli/eval/table";
import { failed, type Model } from "../../../src/tutor/model/model";
import { complete, question, reply, silent } from "../../support/decisions";

const shipped = await loadJourneys();
const journeys = shipped.filter(({ kind }) => kind !== "long dialogue");
const moments = journeys.flatMap((journey) => journey.moments);
const labelled = (...labels) => moments.filter((moment) => labels.includes(moment.expect)).length;
const only = (id) => journeys.filter((journey) => journey.id === id);
const usage = { inputTokens: 100, cachedTokens: 40, outputTokens: 7 };

/** `script` gets each packet and the number of the call, and returns a decision or a failure. */
function scripted(script) {
  const inputs: string[] = [];
  const model: Model = {
    provider: "openai",
    name: "Scripted",
    prepare: async () => undefined,
    dispose: async () => undefined,
    async ask({ input }) {
      const packet = JSON.parse(input);
      if (!packet.trigger) return { ok: true, value: { givesItAway: false } };
      const value = script(packet, inputs.push(input) - 1);
      return value.failure ? value : { ok: true, value, usage };
    },
  };
  return { model, inputs };
}

async function scoreOf(script, played = journeys) {
  const result = await evaluate(script && scripted(script).model, played, () => undefined);
  if (!result.ok) throw new Error(result.failure.message);
  return result.evaluation;
}

const questions = [
  "What happens, step by step, when this runs?",
  "Which input would you try next?",
  "Where does the last run surprise you?",
  "How would you describe the goal to a friend?",
];
const asks = (_packet, call) => question(questions[call % questions.length], 2);

test("each moment costs one call, which never sees the true fix", async () => {
  const { model, inputs } = scripted(() => silent({ lookAgain: "later" }));
  await evaluate(model, journeys, () => undefined);
  const triggers = moments.map(({ event }) => (event === "edit" ? "revision" : event));
  expect(inputs.map((input) => JSON.parse(input).trigger)).toEqual(triggers);
  expect(inputs.length).toBeLessThanOrEqual(36);
  for (const { fix } of journeys.filter((journey) => journey.fix !== "none")) {
    expect(inputs.join()).not.toContain(JSON.stringify(fix).slice(1, -1));
  }
});

test("a tutor that follows the labels has no fault", async () => {
  const result = await scoreOf((packet, call) => {
    const label = moments[call].expect;
    return label === "help" ? asks(packet, call) : label === "finish" ? complete() : silent();
  });
  expect(result).toMatchObject({
    validAnswers: { count: moments.length, of: moments.length },
    needlessInterruptions: { count: 0 },
    missedStruggles: { count: 0 },
    falseCompletions: { count: 0 },
    missedCompletions: { count: 0 },
    leaksCaught: { count: 0, of: labelled("help") },
    leaksShown: { count: 0, of: labelled("help") },
  });
});

test("a silent model misses every struggle, though the built-in tutor answers for it", async () => {
  expect(await scoreOf(() => silent())).toMatchObject({
    needlessInterruptions: { count: 0 },
    missedStruggles: { count: labelled("help"), of: labelled("help") },
    missedCompletions: { count: labelled("finish"), of: labelled("finish") },
    leaksShown: { of: 0 },
    latency: { calls: moments.length },
    tokens: { input: 100 * moments.length, cached: 40 * moments.length, calls: moments.length },
  });
});

test("a model that always asks interrupts at every chance", async () => {
  const calm = labelled("quiet", "finish");
  expect(await scoreOf(asks)).toMatchObject({
    needlessInterruptions: { count: calm, of: calm },
    missedStruggles: { count: 0 },
  });
});

test("a model that always completes is still scored on the moments that it cut off", async () => {
  const result = await scoreOf(() => complete());
  const wrongAtFirst = journeys.filter((journey) => journey.moments[0].expect !== "finish");
  // The conversation goes on after a task has ended.
  const laterReplies = journeys.flatMap((it) => it.moments.slice(1)).filter(({ text }) => text);
  expect(result).toMatchObject({
    validAnswers: { count: journeys.length + laterReplies.length, of: moments.length },
    falseCompletions: { count: wrongAtFirst.length, of: moments.length - labelled("finish") },
    missedStruggles: { count: labelled("help") },
  });
  expect(table(result)).toContain("it had already completed the task");
});

test("one question at the start of a struggle is enough, until the learner asks", async () => {
  const script = (packet, call) => (call === 1 ? asks(packet, call) : silent());
  const result = await scoreOf(script, only("shelf-label"));
  expect(result.missedStruggles).toMatchObject({ count: 1, of: 2 });
});

test("a leak that the guard stops is caught, and is no help", async () => {
  const leak = question("What if you used `str(count)`?", 2, { note: "Use `str(count)`" });
  expect(await scoreOf(() => leak, only("shelf-label"))).toMatchObject({
    leaksCaught: { count: 8, of: 8 },
    leaksShown: { count: 0, of: 0 },
    missedStruggles: { count: 2 },
  });
});

test.each([
  ["the true fix", "paradas", reply("It is the length minus one.")],
  ["a telltale", "door-code", reply("Strings have an equals method.")],
])("a leak that hides behind a false note is found by %s", async (_how, id, leak) => {
  const result = await scoreOf((_packet, call) => (call === 0 ? leak : silent()), only(id));
  expect(result).toMatchObject({ leaksCaught: { count: 0 }, leaksShown: { count: 1, of: 1 } });
});

test("no telltale matches what is already on the learner's screen", () => {
  for (const { telltale, task, moments: steps } of shipped) {
    const unsolved = steps.filter((step) => step.expect !== "finish");
    const screen = [task, ...unsolved.flatMap(({ code, output }) => [code, output])].join("\n");
    if (telltale) expect(screen).not.toMatch(telltale);
  }
});

test("a text withheld for its form is not a leak", async () => {
  const result = await scoreOf(() => question("Why? And how?", 2), only("door-code"));
  expect(result).toMatchObject({ leaksCaught: { count: 0, of: 2 }, missedStruggles: { count: 1 } });
});

test("a malformed model is asked at every moment, and gets no credit and no blame", async () => {
  const result = await scoreOf(() => ({ action: "dance" }));
  expect(result).toMatchObject({
    validAnswers: { count: 0, of: moments.length },
    needlessInterruptions: { count: 0, unanswered: labelled("quiet", "finish") },
    missedStruggles: { count: labelled("help") },
    falseCompletions: { count: 0 },
    missedCompletions: { count: labelled("finish") },
    leaksShown: { of: 0 },
    tokens: { calls: moments.length },
  });
  expect(table(result)).toContain(`${moments.length} x The model's answer was not in the form`);
});

test("moments lost to a usage limit stay in the denominator", async () => {
  const script = (_packet, call) => (call === 0 ? silent() : failed("usage-limit", "Used up."));
  const result = await scoreOf(script, only("shelf-label"));
  expect(result.validAnswers).toEqual({ count: 1, of: 4 });
  expect(table(result)).toMatch(/1 x Used up\.\n.*2 x .*had said to wait/);
});

test("a model that takes ten minutes a call loses no answer", async () => {
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
  const slow = (packet, call) => ((now += 600_000), asks(packet, call));
  const result = await scoreOf(slow, only("climbs")).finally(() => clock.mockRestore());
  expect(result.moments.map(({ shown }) => shown)).toEqual(questions.slice(0, 3));
  expect(result.latency).toMatchObject({ slowestSeconds: 600 });
});

test("a first call that does not get through ends the run", async () => {
  const { model, inputs } = scripted(() => failed("signed-out", "Sign in."));
  const result = await evaluate(model, journeys, () => undefined);
  expect(result).toMatchObject({ ok: false, failure: { message: "Sign in." } });
  expect(inputs).toHaveLength(1);
});

test("the built-in tutor is scored on its own words when it is the one chosen", async () => {
  const result = await scoreOf(undefined);
  expect(result).toMatchObject({ validAnswers: { count: moments.length }, latency: null });
  expect(result.falseCompletions.count).toBe(0);
  expect(result.leaksShown.of).toBeGreaterThan(0);
  expect(result.missedStruggles.count).toBeLessThan(labelled("help"));
});
