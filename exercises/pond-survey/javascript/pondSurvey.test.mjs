import assert from "node:assert/strict";
import { test } from "node:test";
import { pondSize } from "./pondSurvey.mjs";

test("standing on land", () => {
  assert.equal(pondSize([".~"], 0, 0), 0);
});

test("a puddle", () => {
  assert.equal(pondSize(["...", ".~.", "..."], 1, 1), 1);
});

test("two squares side by side", () => {
  assert.equal(pondSize(["~~"], 0, 0), 2);
});

test("a ring round an island", () => {
  assert.equal(pondSize(["~~~", "~.~", "~~~"], 2, 1), 8);
});

test("ponds that meet at a corner", () => {
  assert.equal(pondSize(["~.", ".~"], 0, 0), 1);
});

test("ponds on opposite edges", () => {
  assert.equal(pondSize(["~.~", "...", "~.."], 0, 0), 1);
});

test("a winding pond", () => {
  assert.equal(pondSize(["~.~~", "~.~.", "~~~."], 0, 3), 8);
});
