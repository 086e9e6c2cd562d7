import assert from "node:assert/strict";
import { test } from "node:test";
import { freeByRow } from "./cinemaSeats.mjs";

test("one row", () => {
  assert.deepEqual(freeByRow(["x..x"]), [2]);
});

test("three rows", () => {
  assert.deepEqual(freeByRow(["..x", "x.x", "..."]), [2, 1, 3]);
});

test("a full row at the back", () => {
  assert.deepEqual(freeByRow(["..", "xx"]), [2, 0]);
});

test("no rows", () => {
  assert.deepEqual(freeByRow([]), []);
});
