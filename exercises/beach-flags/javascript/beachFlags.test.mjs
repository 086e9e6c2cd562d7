import assert from "node:assert/strict";
import { test } from "node:test";
import { flag } from "./beachFlags.mjs";

test("0 knots", () => {
  assert.equal(flag(0), "green");
});

test("15 knots", () => {
  assert.equal(flag(15), "yellow");
});

test("24 and a half knots", () => {
  assert.equal(flag(24.5), "yellow");
});

test("25 knots", () => {
  assert.equal(flag(25), "red");
});

test("39 knots", () => {
  assert.equal(flag(39), "red");
});

test("40 knots", () => {
  assert.equal(flag(40), "closed");
});
