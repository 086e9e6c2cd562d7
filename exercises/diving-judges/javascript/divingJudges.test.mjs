import assert from "node:assert/strict";
import { test } from "node:test";
import { diveScore } from "./divingJudges.mjs";

test("four different marks", () => {
  assert.equal(diveScore([6, 9, 7, 4]), 13);
});

test("two judges share the top mark", () => {
  assert.equal(diveScore([9, 9, 7, 4]), 16);
});

test("two judges share the bottom mark", () => {
  assert.equal(diveScore([5, 10, 5, 8]), 13);
});

test("all judges agree", () => {
  assert.equal(diveScore([8, 8, 8]), 8);
});

test("one mark", () => {
  assert.equal(diveScore([7]), 0);
});

test("no marks", () => {
  assert.equal(diveScore([]), 0);
});
