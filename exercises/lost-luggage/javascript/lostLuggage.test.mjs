import assert from "node:assert/strict";
import { test } from "node:test";
import { deskMessage } from "./lostLuggage.mjs";

test("a bag on the last shelf", () => {
  assert.equal(deskMessage(["OSL", "LIM", "NBO"], "NBO"), "Shelf 2");
});

test("a bag on the first shelf", () => {
  assert.equal(deskMessage(["OSL", "LIM"], "OSL"), "Shelf 0");
});

test("a bag that never came", () => {
  assert.equal(deskMessage(["OSL", "LIM"], "AKL"), "Not here");
});

test("two bags with one tag", () => {
  assert.equal(deskMessage(["OSL", "LIM", "LIM"], "LIM"), "Shelf 1");
});

test("no shelves", () => {
  assert.equal(deskMessage([], "OSL"), "Not here");
});
