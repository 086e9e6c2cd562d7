import assert from "node:assert/strict";
import { test } from "node:test";
import { doorOpens } from "./speakeasy.mjs";

test("the very same text", () => {
  assert.equal(doorOpens("pickle", "pickle"), true);
});

test("spoken in capitals", () => {
  assert.equal(doorOpens("PICKLE", "pickle"), true);
});

test("capitals in the password", () => {
  assert.equal(doorOpens("blue moon", "Blue Moon"), true);
});

test("spaces at both ends", () => {
  assert.equal(doorOpens("  pickle ", "pickle"), true);
});

test("a space after the password", () => {
  assert.equal(doorOpens("pickle", "pickle "), true);
});

test("a space in the middle", () => {
  assert.equal(doorOpens("pick le", "pickle"), false);
});

test("part of the password", () => {
  assert.equal(doorOpens("pick", "pickle"), false);
});

test("nothing spoken", () => {
  assert.equal(doorOpens("", "pickle"), false);
});
