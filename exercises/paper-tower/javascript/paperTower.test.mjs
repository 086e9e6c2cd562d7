import assert from "node:assert/strict";
import { test } from "node:test";
import { folds } from "./paperTower.mjs";

test("from 1 to 5", () => {
  assert.equal(folds(1, 5), 3);
});

test("from 1 to exactly 8", () => {
  assert.equal(folds(1, 8), 3);
});

test("a sheet thicker than the height", () => {
  assert.equal(folds(9, 4), 0);
});

test("a sheet as thick as the height", () => {
  assert.equal(folds(6, 6), 0);
});

test("to the Moon in millimetres", () => {
  assert.equal(folds(0.1, 384400000000), 42);
});
