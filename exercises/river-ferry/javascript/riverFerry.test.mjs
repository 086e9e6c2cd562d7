import assert from "node:assert/strict";
import { test } from "node:test";
import { crossings } from "./riverFerry.mjs";

test("20 people and 10 seats", () => {
  assert.equal(crossings(20, 10), 2);
});

test("21 people and 10 seats", () => {
  assert.equal(crossings(21, 10), 3);
});

test("29 people and 10 seats", () => {
  assert.equal(crossings(29, 10), 3);
});

test("one person", () => {
  assert.equal(crossings(1, 12), 1);
});

test("nobody waiting", () => {
  assert.equal(crossings(0, 8), 0);
});

test("a ferry with one seat", () => {
  assert.equal(crossings(5, 1), 5);
});
