import assert from "node:assert/strict";
import { test } from "node:test";
import { floorsShown } from "./liftDisplay.mjs";

test("from 2 to 5", () => {
  assert.deepEqual(floorsShown(2, 5), [2, 3, 4, 5]);
});

test("from 11 to 14", () => {
  assert.deepEqual(floorsShown(11, 14), [11, 12, 14]);
});

test("up from the basement", () => {
  assert.deepEqual(floorsShown(-2, 0), [-2, -1, 0]);
});

test("staying on floor 4", () => {
  assert.deepEqual(floorsShown(4, 4), [4]);
});
