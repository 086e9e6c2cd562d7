import assert from "node:assert/strict";
import { test } from "node:test";
import { warmest } from "./polarStation.mjs";

test("a summer week", () => {
  assert.equal(warmest([2, 7, -1, 4]), 7);
});

test("a winter week", () => {
  assert.equal(warmest([-31, -18, -40]), -18);
});

test("a single reading", () => {
  assert.equal(warmest([-5]), -5);
});

test("the warmest comes last", () => {
  assert.equal(warmest([-9, -3, 0]), 0);
});

test("a probe in liquid nitrogen", () => {
  assert.equal(warmest([-196, -201]), -196);
});
