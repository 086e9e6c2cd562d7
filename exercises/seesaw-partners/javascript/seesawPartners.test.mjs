import assert from "node:assert/strict";
import { test } from "node:test";
import { seesawPairs } from "./seesawPartners.mjs";

test("20 22 and 30 within 3", () => {
  assert.equal(seesawPairs([20, 22, 30], 3), 1);
});

test("four equal weights", () => {
  assert.equal(seesawPairs([25, 25, 25, 25], 0), 6);
});

test("partners far apart in the array", () => {
  assert.equal(seesawPairs([31, 18, 40, 29], 2), 1);
});

test("nobody close enough", () => {
  assert.equal(seesawPairs([40, 30, 20], 5), 0);
});

test("one child", () => {
  assert.equal(seesawPairs([20], 10), 0);
});

test("no children", () => {
  assert.equal(seesawPairs([], 5), 0);
});
