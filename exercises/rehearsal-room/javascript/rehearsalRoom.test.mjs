import assert from "node:assert/strict";
import { test } from "node:test";
import { hoursInUse } from "./rehearsalRoom.mjs";

test("two that overlap", () => {
  assert.equal(
    hoursInUse([
      [9, 12],
      [11, 14],
    ]),
    5,
  );
});

test("a gap between two", () => {
  assert.equal(
    hoursInUse([
      [9, 10],
      [15, 17],
    ]),
    3,
  );
});

test("back to back", () => {
  assert.equal(
    hoursInUse([
      [9, 11],
      [11, 12],
    ]),
    3,
  );
});

test("short ones inside a long one", () => {
  assert.equal(
    hoursInUse([
      [8, 20],
      [9, 10],
      [12, 13],
    ]),
    12,
  );
});

test("out of order", () => {
  assert.equal(
    hoursInUse([
      [14, 16],
      [9, 11],
      [10, 15],
    ]),
    7,
  );
});

test("the same booking twice", () => {
  assert.equal(
    hoursInUse([
      [0, 2],
      [0, 2],
    ]),
    2,
  );
});

test("no bookings", () => {
  assert.equal(hoursInUse([]), 0);
});
