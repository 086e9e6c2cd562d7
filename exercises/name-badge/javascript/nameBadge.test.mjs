import assert from "node:assert/strict";
import { test } from "node:test";
import { badge } from "./nameBadge.mjs";

test("Ines from Porto", () => {
  assert.equal(badge("Ines", "Porto"), "Ines, visiting from Porto");
});

test("a town of two words", () => {
  assert.equal(badge("Sam", "Cape Town"), "Sam, visiting from Cape Town");
});

test("a name with an accent", () => {
  assert.equal(badge("Zoë", "Ghent"), "Zoë, visiting from Ghent");
});
