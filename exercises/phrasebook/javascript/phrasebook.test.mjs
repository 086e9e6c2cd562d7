import assert from "node:assert/strict";
import { test } from "node:test";
import { turnAround } from "./phrasebook.mjs";

test("one word", () => {
  assert.deepEqual(turnAround({ cat: "gato" }), { gato: ["cat"] });
});

test("finger and toe", () => {
  assert.deepEqual(turnAround({ finger: "dedo", toe: "dedo" }), { dedo: ["finger", "toe"] });
});

test("words out of order", () => {
  assert.deepEqual(turnAround({ weather: "tiempo", sun: "sol", time: "tiempo" }), {
    tiempo: ["time", "weather"],
    sol: ["sun"],
  });
});

test("an empty phrasebook", () => {
  assert.deepEqual(turnAround({}), {});
});
