import assert from "node:assert/strict";
import { test } from "node:test";
import { runnerIn } from "./photoFinish.mjs";

test("place 1 of three", () => {
  assert.equal(runnerIn(["Kip", "Lou", "Mo"], 1), "Kip");
});

test("place 2 of three", () => {
  assert.equal(runnerIn(["Kip", "Lou", "Mo"], 2), "Lou");
});

test("place 3 of three", () => {
  assert.equal(runnerIn(["Kip", "Lou", "Mo"], 3), "Mo");
});

test("place 4 of three", () => {
  assert.equal(runnerIn(["Kip", "Lou", "Mo"], 4), null);
});

test("place 0 of three", () => {
  assert.equal(runnerIn(["Kip", "Lou", "Mo"], 0), null);
});

test("no finishers", () => {
  assert.equal(runnerIn([], 1), null);
});
