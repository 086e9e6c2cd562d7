import assert from "node:assert/strict";
import { test } from "node:test";
import { tinsForWall } from "./paintShop.mjs";

test("a wall of 3 by 2 with tins of 12", () => {
  assert.equal(tinsForWall(3, 2, 12), 1);
});

test("a wall of 10 by 3 with tins of 12", () => {
  assert.equal(tinsForWall(10, 3, 12), 5);
});

test("a wall of 5 by 3 with tins of 8", () => {
  assert.equal(tinsForWall(5, 3, 8), 4);
});

test("a small patch", () => {
  assert.equal(tinsForWall(1, 1, 10), 1);
});
