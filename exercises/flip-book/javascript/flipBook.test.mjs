import assert from "node:assert/strict";
import { test } from "node:test";
import { nextFrame } from "./flipBook.mjs";

test("a dark pixel", () => {
  assert.deepEqual(
    nextFrame(
      [
        [0, 0],
        [0, 0],
      ],
      1,
      0,
    ),
    [
      [0, 0],
      [1, 0],
    ],
  );
});

test("a lit pixel", () => {
  assert.deepEqual(nextFrame([[1, 1, 1]], 0, 2), [[1, 1, 0]]);
});

test("the earlier frame afterwards", () => {
  const frame = [[0, 0]];
  nextFrame(frame, 0, 1);
  assert.deepEqual(frame, [[0, 0]]);
});

test("drawing on another row of the new frame", () => {
  const frame = [[0], [0]];
  nextFrame(frame, 0, 0)[1][0] = 1;
  assert.deepEqual(frame, [[0], [0]]);
});
