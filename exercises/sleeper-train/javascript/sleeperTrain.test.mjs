import assert from "node:assert/strict";
import { test } from "node:test";
import { arrivalHour } from "./sleeperTrain.mjs";

test("a day trip", () => {
  assert.equal(arrivalHour(8, 5), 13);
});

test("leaving at 22 for 9 hours", () => {
  assert.equal(arrivalHour(22, 9), 7);
});

test("leaving at 20 for 4 hours", () => {
  assert.equal(arrivalHour(20, 4), 0);
});

test("leaving at 13 for 146 hours", () => {
  assert.equal(arrivalHour(13, 146), 15);
});

test("leaving at 0 for 48 hours", () => {
  assert.equal(arrivalHour(0, 48), 0);
});

test("no travel", () => {
  assert.equal(arrivalHour(23, 0), 23);
});
