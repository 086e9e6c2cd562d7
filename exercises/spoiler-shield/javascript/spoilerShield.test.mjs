import assert from "node:assert/strict";
import { test } from "node:test";
import { shield } from "./spoilerShield.mjs";

test("one mention", () => {
  assert.equal(shield("It was Mabel all along", "Mabel"), "It was ??? all along");
});

test("two mentions", () => {
  assert.equal(shield("Ray lied. Poor Ray.", "Ray"), "??? lied. Poor ???.");
});

test("no mention", () => {
  assert.equal(shield("A fine read", "Mabel"), "A fine read");
});

test("an empty review", () => {
  assert.equal(shield("", "Ray"), "");
});
