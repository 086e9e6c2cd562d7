import assert from "node:assert/strict";
import { test } from "node:test";
import { tokensLeft } from "./arcadeTokens.mjs";

test("no machines", () => {
  assert.equal(tokensLeft(10, []), 10);
});

test("two cheap machines", () => {
  assert.equal(tokensLeft(10, [3, 4]), 3);
});

test("a machine that costs too much", () => {
  assert.equal(tokensLeft(5, [2, 9, 1]), 2);
});

test("spending the last token", () => {
  assert.equal(tokensLeft(4, [4, 1]), 0);
});
