import assert from "node:assert/strict";
import { test } from "node:test";
import { isRisky } from "./allergyCheck.mjs";

test("egg listed first", () => {
  assert.equal(isRisky(["egg", "rice"], ["egg"]), true);
});

test("sesame listed last", () => {
  assert.equal(isRisky(["rice", "tofu", "sesame"], ["milk", "sesame"]), true);
});

test("nothing in common", () => {
  assert.equal(isRisky(["rice", "tofu"], ["egg"]), false);
});

test("no allergies", () => {
  assert.equal(isRisky(["egg"], []), false);
});

test("no ingredients", () => {
  assert.equal(isRisky([], ["egg"]), false);
});
