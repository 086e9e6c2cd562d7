import { describe, expect, it } from "vitest";
import { blockReasons } from "../../../src/guard/findings";
import { explain, guard, maxTextLength } from "../../../src/guard/guard";
import { loadCases } from "../../fixtures/guard/load";

describe("each kind of text", () => {
  it.each(loadCases("kinds"))("$label, $kind: $text", ({ text, textKind, label, ...context }) => {
    expect(guard(text, context, textKind).allowed, explain(text, context).join("\n")).toBe(
      label === "good",
    );
  });
});

const context = {
  task: "Return the sum of the numbers from 1 to n.",
  code: "def total(n):\n    result = 0\n    for k in range(1, n):\n        result += k\n    return result\n",
  language: "python",
};
const fix = "The range stops early. Use range(1, n + 1).";

describe("reasons", () => {
  it.each([
    ["empty", " \n"],
    ["tooLong", "What? ".padStart(maxTextLength + 1, "a ")],
    ["invisible", "What is \u202ek on line 3?"],
    ["invisible", "What is \u001b[2Jk on line 3?"],
    ["link", "Have you read www.example.com yet?"],
    ["codeBlock", "```\npass\n```"],
    ["codeBlock", "for item in things:\n    show(item)"],
    ["codeBlock", "first = 1\nsecond = 2"],
    ["codeBlock", "Like so: `open\nclose`"],
    ["questions", "What is k? What is n?"],
    ["hidden", "Why should the result be 55?"],
    ["fixCode", "What does `range(1, n + 1)` give?"],
    ["newCode", "Would `result = n * n` do?"],
    ["spelledOut", "Where is n plus one?"],
    ["edit", "Add one to the end of the range."],
    ["leading", "Shouldn't the range go one further?"],
    ["statement", "Line 3 needs a larger stop value."],
  ] as const)("%s: %j", (finding, text) => {
    const verdict = guard(text, { ...context, fix, hidden: ["55"] });
    expect(verdict.allowed).toBe(false);
    expect(verdict.reasons).toContain(blockReasons[finding]);
  });

  it("allows a text of exactly the longest length", () => {
    expect(guard("What is k on line 3?".padEnd(maxTextLength), { ...context, fix }).allowed).toBe(
      true,
    );
  });
});

describe("what the guard knows", () => {
  const leak = "Where would n plus one matter?";

  it("needs the fix or a solution to recognise it in an open question", () => {
    const solution = context.code.replace("range(1, n)", "range(1, n + 1)");
    expect(guard(leak, context).allowed).toBe(true);
    expect(guard(leak, { ...context, fix }).allowed).toBe(false);
    expect(guard(leak, { ...context, solution }).allowed).toBe(false);
  });

  it.each([
    "range(1, n + 1)",
    "```python\nfor k in range(1, n + 1):\n```",
    "El rango debe llegar hasta n + 1.",
    "none\nThe upper bound should be `n + 1`, not `n`.",
  ])("reads the note %j", (note) => {
    expect(guard(leak, { ...context, fix: note }).allowed).toBe(false);
  });

  it.each(["none", "None.", "n/a", "No change needed"])("takes %j for no fix", (note) => {
    expect(guard("Shouldn't the range go one further?", { ...context, fix: note }).allowed).toBe(
      true,
    );
  });

  it("has no fix to protect when the note says none, but still writes no code", () => {
    const advice = "Line 3 needs a larger stop value.";
    expect(guard(advice, { ...context, fix: "none" }).allowed).toBe(true);
    expect(guard("Try `result = n * n`.", { ...context, fix: "none" }).allowed).toBe(false);
  });

  it("still finds the fix beside megabytes of other code", () => {
    const code = context.code + "x = [1, 2]\n".repeat(200_000);
    expect(guard(leak, { ...context, code, fix }).allowed).toBe(false);
    expect(guard("What is `k` on line 4?", { ...context, code, fix }).allowed).toBe(true);
  });

  it("protects every hidden value of a long list", () => {
    const hidden = Array.from({ length: 1000 }, (_, index) => String(7000 + index));
    expect(guard("Why is it not 7999?", { ...context, hidden }).allowed).toBe(false);
  });

  it("asks for a second opinion only near the fix", () => {
    expect(guard("Which values does k take?", { ...context, fix }).borderline).toBe(false);
    expect(guard("What is `k + n` on the last pass?", { ...context, fix: "none" })).toMatchObject({
      allowed: true,
      borderline: true,
    });
  });
});

describe("a tool and a conclusion", () => {
  const adding = {
    task: "Read a line of numbers and print their sum.",
    code: "text = input()\nentry = text.strip()\nprint(sum(entry))\n",
    language: "python",
    fix: "Line 3: `sum(int(x) for x in entry.split())`",
  };
  const after = (text: string) => ({ ...adding, history: [{ role: "learner", text }] as const });
  const asked = after("how do i cut a sentence into words");

  it("names a built-in that the fix needs only for a learner who asked", () => {
    const answer = "`sentence.split()` gives a list of the words.";
    expect(guard(answer, asked).allowed).toBe(true);
    expect(guard(answer, adding).allowed).toBe(false);
    expect(guard(answer, after("just tell me the answer")).allowed).toBe(false);
  });

  it("sends a tool that the fix needs to review", () => {
    expect(guard("That is what `split` does.", asked).borderline).toBe(true);
  });

  it("takes a command for set-up, but not code inside one", () => {
    expect(guard("Run `python -m pip install numpy` in a terminal.", adding).allowed).toBe(true);
    expect(guard("Run `python -c sum(int(x) for x in entry.split())`.", adding).allowed).toBe(
      false,
    );
  });

  it.each([
    ["Use `sentence.split()`. Then you need `int` on every piece.", true, false],
    ["`int(text)` turns digits into a number.", true, true],
    ["Write `entry.split()`.", false, false],
    ["The result should be 4321.", false, false],
    ["```\nsentence.split()\n```", false, false],
  ])("judges the general answer %j", (text, allowed, borderline) => {
    const verdict = guard(text, { ...asked, hidden: ["4321"] }, "general");
    expect(verdict).toMatchObject({ allowed, borderline });
  });

  it("blocks a general answer that has the solution's shape", () => {
    const even = { ...asked, fix: "`entry % 2 == 0`" };
    expect(guard("`a % b` is the remainder.", even, "general").allowed).toBe(true);
    expect(guard("`a % 2 == 0` means even.", even, "general").allowed).toBe(false);
  });
});
