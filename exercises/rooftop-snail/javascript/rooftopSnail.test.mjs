import assert from "node:assert/strict";
import { test } from "node:test";
import { daysToRoof } from "./rooftopSnail.mjs";

test("a snail that never slips", () => {
  assert.equal(daysToRoof(6, 2, 0), 3);
});

test("up 3 and down 2 on a wall of 10", () => {
  assert.equal(daysToRoof(10, 3, 2), 8);
});

test("a climb as high as the wall", () => {
  assert.equal(daysToRoof(5, 5, 4), 1);
});

test("up 4 and down 1 on a wall of 11", () => {
  assert.equal(daysToRoof(11, 4, 1), 4);
});
