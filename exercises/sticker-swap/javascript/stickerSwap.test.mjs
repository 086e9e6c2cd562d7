import assert from "node:assert/strict";
import { test } from "node:test";
import { albumState } from "./stickerSwap.mjs";

test("no stickers", () => {
  assert.deepEqual(albumState([], 10), [10, 0]);
});

test("all different", () => {
  assert.deepEqual(albumState([4, 1, 7], 10), [7, 0]);
});

test("one number twice", () => {
  assert.deepEqual(albumState([4, 1, 4], 10), [8, 1]);
});

test("one number four times", () => {
  assert.deepEqual(albumState([2, 2, 2, 2], 5), [4, 3]);
});
