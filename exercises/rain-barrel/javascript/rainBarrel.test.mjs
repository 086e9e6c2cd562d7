import assert from "node:assert/strict";
import { test } from "node:test";
import { waterLevel } from "./rainBarrel.mjs";

test("one shower", () => {
  assert.equal(waterLevel([12], 50), 12);
});

test("three showers", () => {
  assert.equal(waterLevel([5, 10, 20], 50), 35);
});

test("more rain than fits", () => {
  assert.equal(waterLevel([30, 30, 5], 50), 50);
});

test("a dry last day", () => {
  assert.equal(waterLevel([8, 0], 50), 8);
});

test("no showers", () => {
  assert.equal(waterLevel([], 50), 0);
});
