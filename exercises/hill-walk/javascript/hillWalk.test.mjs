import assert from "node:assert/strict";
import { test } from "node:test";
import { totalClimb } from "./hillWalk.mjs";

test("up then down then up", () => {
  assert.equal(totalClimb([100, 130, 120, 125]), 35);
});

test("downhill all the way", () => {
  assert.equal(totalClimb([300, 200, 50]), 0);
});

test("a climb at the very end", () => {
  assert.equal(totalClimb([10, 10, 10, 70]), 60);
});

test("starting below sea level", () => {
  assert.equal(totalClimb([-20, -5, 15]), 35);
});

test("one signpost", () => {
  assert.equal(totalClimb([400]), 0);
});

test("no signposts", () => {
  assert.equal(totalClimb([]), 0);
});
