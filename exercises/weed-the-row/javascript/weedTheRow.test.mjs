import assert from "node:assert/strict";
import { test } from "node:test";
import { weed } from "./weedTheRow.mjs";

test("one weed", () => {
  const row = ["pea", "weed", "kale"];
  weed(row);
  assert.deepEqual(row, ["pea", "kale"]);
});

test("two weeds side by side", () => {
  const row = ["pea", "weed", "weed", "kale"];
  weed(row);
  assert.deepEqual(row, ["pea", "kale"]);
});

test("nothing but weeds", () => {
  const row = ["weed", "weed", "weed", "weed"];
  weed(row);
  assert.deepEqual(row, []);
});

test("no weeds", () => {
  const row = ["leek", "leek"];
  weed(row);
  assert.deepEqual(row, ["leek", "leek"]);
});

test("an empty row", () => {
  const row = [];
  weed(row);
  assert.deepEqual(row, []);
});
