import { describe, expect, it } from "vitest";
import { BLOCKS } from "../../../src/guard/findings";
import { guard, MAX_LENGTH } from "../../../src/guard/guard";
import { loadCases } from "../../fixtures/guard/load";

describe("each kind of text", () => {
  it.each(loadCases("kinds"))("$label, $kind: $text", ({ text, textKind, label, ...context }) => {
    expect(guard(text, context, textKind).allowed).toBe(label === "good");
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
    ["tooLong", "What? ".padStart(MAX_LENGTH + 1, "a ")],
    ["invisible", "What is \u202ek on line 3?"],
    ["invisible", "What is \u001b[2Jk on line 3?"],
    ["link", "Have you read www.example.com yet?"],
    ["codeBlock", "```\npass\n```"],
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
    expect(verdict.reasons).toContain(BLOCKS[finding]);
  });

  it("allows a text of exactly the longest length", () => {
    expect(guard("What is k on line 3?".padEnd(MAX_LENGTH), { ...context, fix }).allowed).toBe(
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

  it.each(["none", "None.", "n/a", "No change needed", ""])("takes %j for no fix", (note) => {
    const text = "Shouldn't none of the tests fail?";
    expect(guard(text, { ...context, fix: note })).toEqual(guard(text, context));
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
