import assert from "node:assert/strict";
import { test } from "node:test";
import { waveHeights } from "./buoySignals.mjs";

test("a clear day", () => {
  assert.deepEqual(waveHeights(["3", "12"]), [3, 12]);
});

test("static at the end", () => {
  assert.deepEqual(waveHeights(["3", "4#"]), [3]);
});

test("static in the middle", () => {
  assert.deepEqual(waveHeights(["3", "z~", "5"]), [3, 5]);
});

test("a blank signal and then a flat sea", () => {
  assert.deepEqual(waveHeights(["", "0"]), [0]);
});

test("nothing but static", () => {
  assert.deepEqual(waveHeights(["?", "x"]), []);
});
