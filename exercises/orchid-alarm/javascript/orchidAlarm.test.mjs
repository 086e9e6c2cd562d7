import assert from "node:assert/strict";
import { test } from "node:test";
import { alarm } from "./orchidAlarm.mjs";

test("warm and humid", () => {
  assert.equal(alarm(true, true), false);
});

test("cold and dry", () => {
  assert.equal(alarm(false, false), true);
});

test("warm but dry", () => {
  assert.equal(alarm(true, false), true);
});

test("cold but humid", () => {
  assert.equal(alarm(false, true), true);
});
