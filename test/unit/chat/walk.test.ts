import { describe, expect, test } from "vitest";
import { guard } from "../../../src/guard/guard";
import { failed, type Model } from "../../../src/tutor/model/model";
import { defaultPreferences } from "../../../src/tutor/preferences";
import { openRules } from "../../../src/tutor/rules";
import { nextStep } from "../../../src/tutor/walk/nextStep";
import type { Walk } from "../../../src/tutor/walk/walk";

const prices = `def total(prices):
    amount = 0
    for price in prices:
        amount += price
    return amount
`;
const good = {
  file: "prices.py",
  startLine: 3,
  endLine: 4,
  point: "amount += price",
  explanation: "Here `amount` grows by one price on each pass.",
  question: "What does `total([3, 4])` give?",
};

/** The last answer repeats. */
async function step(
  answers: object[],
  {
    files = { "prices.py": prices },
    walk = { goal: "", turns: [] },
    rules = openRules,
    viewing = "prices.py",
  }: {
    files?: Record<string, string>;
    walk?: Walk;
    rules?: typeof openRules;
    viewing?: string;
  } = {},
) {
  const packets: any[] = [];
  const model = {
    ask: async ({ input }) => {
      const value = answers[Math.min(packets.push(JSON.parse(input)), answers.length) - 1];
      return "failure" in value ? value : { ok: true, value };
    },
  } as Model;
  const codebase = {
    list: async (under?: string) => (under ? [] : Object.keys(files)),
    read: async (path: string) =>
      path in files ? { path, uri: `file:///${path}`, text: files[path], rules } : undefined,
  };
  const { signal } = new AbortController();
  const outcome: any = await nextStep(walk, viewing, {
    model,
    codebase,
    rules,
    signal,
    preferences: defaultPreferences,
  });
  return { ...outcome, packets };
}

test("a step about the file in view takes one call", async () => {
  const { step: shown, packets } = await step([good]);
  expect(shown.cue).toMatchObject({ start: 3, end: 4, point: { line: 4, from: 8, to: 23 } });
  expect(packets).toHaveLength(1);
});

test("a BOM and CRLF move nothing", async () => {
  const files = { "prices.py": `\uFEFF${prices.replaceAll("\n", "\r\n")}` };
  expect(await step([good], { files })).toEqual(await step([good]));
});

test("a step about an unread file is not shown until the file has been read", async () => {
  const guess = { ...good, explanation: "A guess." };
  const { step: shown, packets } = await step([guess, good], { viewing: "none" });
  expect(packets.map(({ opened }) => opened.length)).toEqual([0, 1]);
  expect(shown.explanation).toBe(good.explanation);
});

describe("a step is held back, after one rewrite, when it", () => {
  test.each([
    ["is about a missing file", { file: "tax.py" }, "has not been opened"],
    ["names lines past the end", { endLine: 9 }, "have not been read"],
    ["names no lines", { startLine: null }, "names no lines"],
    ["points outside its lines", { point: "return amount" }, "not in those lines"],
    ["misquotes", { explanation: "It begins with `amount = 1` and grows." }, "quotes code"],
    ["asks about an invented name", { question: "What does `subtotal` hold?" }, "quotes code"],
    ["asks nothing", { question: "Look at it." }, "exactly one question"],
    ["asks twice", { question: "What is `amount`? And `price`?" }, "exactly one question"],
    ["asks in its explanation", { explanation: "See the loop? It adds." }, "exactly one question"],
    ["explains nothing", { explanation: null }, "says nothing"],
    ["holds a link", { explanation: "See [this](command:workbench.action.quit)." }, "link"],
    [
      "proposes an edit",
      { explanation: "Replace the loop on line 3 with a call to sum." },
      "which edit",
    ],
    ["is too long as a whole", { explanation: "It adds up. ".repeat(66) }, "too long"],
    ["is of another shape", { startLine: "three" }, "not in the form"],
  ])("%s", async (_name, fault, reason) => {
    const { problem, packets } = await step([{ ...good, ...fault }]);
    expect(problem).toContain(reason);
    expect(packets.filter(({ rejected }) => rejected)).toHaveLength(1);
  });
});

test("an explanation may say what the code needs, which a tutoring session would hold back", async () => {
  const explanation = "Line 3 needs `prices` to be a list, so that each `price` can be added.";
  expect(guard(explanation, { task: "", code: prices }).allowed).toBe(false);
  expect((await step([{ ...good, explanation }])).step.explanation).toBe(explanation);
});

test("a sound rewrite is shown", async () => {
  const { step: shown } = await step([{ ...good, question: "Look." }, good]);
  expect(shown.question).toBe(good.question);
});

test("what the course has not taught stays out", async () => {
  const rules = { ...openRules, notYetTaught: ["accumulator"] };
  const { problem } = await step([{ ...good, explanation: "This is an accumulator." }], { rules });
  expect(problem).toContain("not taught yet");
});

test("a model that only ever opens files is stopped", async () => {
  const { problem, packets } = await step([{ open: [{ path: "prices.py" }, { path: "gone.py" }] }]);
  expect(problem).toContain("held back");
  expect(packets.map(({ mayOpen }) => mayOpen)).toEqual([true, true, true, false, false]);
  expect(packets[1].unreadable).toEqual(["gone.py"]);
});

test("packets are bounded and masked, and unread lines of a long file cannot be named", async () => {
  const long = `password = "hunter2hunter2"\n${"value = value + 1\n".repeat(20_000)}`;
  const files = Object.fromEntries(Array.from({ length: 3_000 }, (_, n) => [`part${n}.py`, long]));
  const open = (...numbers: number[]) => ({ open: numbers.map((n) => ({ path: `part${n}.py` })) });
  const turns = Array.from({ length: 60 }, () => ({
    role: "learner" as const,
    text: `password = "hunter2hunter2" ${"so ".repeat(600)}`,
  }));
  const far = { ...good, file: "part5.py", startLine: 9_000, endLine: 9_001 };
  const { packets, problem } = await step([open(0, 1, 2), open(3, 4, 5), far], {
    files,
    walk: { goal: "", turns },
  });
  for (const packet of packets.map((it: object) => JSON.stringify(it))) {
    expect(packet.length).toBeLessThan(40_000);
    expect(packet).not.toContain("hunter2");
  }
  expect(problem).toContain("have not been read");
});

test("a packet that does not fit is sent again, smaller", async () => {
  const files = { "prices.py": prices + "# note\n".repeat(5_000) };
  const { step: shown, packets } = await step([failed("too-long", "Too long."), good], { files });
  expect(packets[1].opened[0].code.length).toBeLessThan(0.6 * packets[0].opened[0].code.length);
  expect(shown.question).toBe(good.question);
});

test("a failure is passed on in the host's words", async () => {
  expect((await step([failed("offline", "You are offline.")])).problem).toBe("You are offline.");
});

test("a sign of harm gets the fixed message, and none of the model's words", async () => {
  const walk = { goal: "I want to hurt myself", turns: [] };
  const outcome = await step([{ ...good, safetyConcern: true }], { walk });
  expect(outcome.problem).toContain("an adult you trust");
  expect(outcome.step).toBeUndefined();
});
