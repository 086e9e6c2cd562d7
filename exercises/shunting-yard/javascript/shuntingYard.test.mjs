import assert from "node:assert/strict";
import { test } from "node:test";
import { makeTrain } from "./shuntingYard.mjs";

test("no sidings", () => {
  assert.deepEqual(makeTrain([]), ["engine"]);
});

test("one wagon", () => {
  assert.deepEqual(makeTrain([["coal"]]), ["engine", "coal"]);
});

test("two sidings", () => {
  assert.deepEqual(makeTrain([["coal", "milk"], ["post"]]), ["engine", "coal", "milk", "post"]);
});

test("an empty siding", () => {
  assert.deepEqual(makeTrain([[], ["logs"]]), ["engine", "logs"]);
});
