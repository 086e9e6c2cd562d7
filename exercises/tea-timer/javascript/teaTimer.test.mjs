import assert from "node:assert/strict";
import { test } from "node:test";
import { brewSeconds } from "./teaTimer.mjs";

test("green tea", () => {
  assert.equal(brewSeconds("green", false), 120);
});

test("strong green tea", () => {
  assert.equal(brewSeconds("green", true), 180);
});

test("mint tea", () => {
  assert.equal(brewSeconds("mint", false), 240);
});

test("strong black tea", () => {
  assert.equal(brewSeconds("black", true), 300);
});
