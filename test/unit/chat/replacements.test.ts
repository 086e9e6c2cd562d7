import { expect, test } from "vitest";
import { planReplacements, replaced } from "../../../src/extension/chat/replacements";

function apply(text: string, ...edits: [oldText: string, newText: unknown][]) {
  const eol = text.includes("\r\n") ? "\r\n" : "\n";
  const plan = planReplacements(
    text,
    eol,
    edits.map(([oldText, newText]) => ({ oldText, newText })),
  );
  return typeof plan === "string" ? { refused: plan } : replaced(text, plan);
}

test("edits apply in any order, and `$&` stays text", () => {
  expect(apply("one two three", ["three", "$&"], ["one", "1"])).toBe("1 two $&");
});

test("the file's line endings win over the model's", () => {
  expect(apply("a\r\nb\r\n", ["a\nb", "a\nx\nb"])).toBe("a\r\nx\r\nb\r\n");
  expect(apply("a\nb\n", ["a\r\nb", "a\r\nx\r\nb"])).toBe("a\nx\nb\n");
});

test("an empty oldText fills an empty file", () => {
  expect(apply("", ["", "new\n"])).toBe("new\n");
});

test.each<[string, string, [string, unknown][]]>([
  ["is stale", "abc", [["x", "y"]]],
  ["more than once", "aaa", [["aa", "b"]]],
  ["already has text", "abc", [["", "y"]]],
  [
    "overlap",
    "abc",
    [
      ["ab", "x"],
      ["bc", "y"],
    ],
  ],
  [
    "overlap",
    "",
    [
      ["", "x"],
      ["", "y"],
    ],
  ],
  ["change nothing", "abc", [["b", "b"]]],
  ["control characters", "abc", [["b", "\u202e"]]],
  ["at most 20000", "abc", [["b", "x".repeat(20_000)]]],
  ["Give 1 to 50", "abc", [["b", 7]]],
  ["Give 1 to 50", "abc", []],
])("refused: %s", (reason, text, edits) => {
  expect(apply(text, ...edits)).toEqual({ refused: expect.stringContaining(reason) });
});
