import assert from "node:assert/strict";
import { test } from "node:test";
import { turn } from "./carousel.mjs";

test("three different riders", () => {
  assert.deepEqual(turn("Ada", "Bo", "Cy"), ["Cy", "Ada", "Bo"]);
});

test("only the horse has a rider", () => {
  assert.deepEqual(turn("Ada", "", ""), ["", "Ada", ""]);
});

test("two riders share a name", () => {
  assert.deepEqual(turn("Bo", "Cy", "Bo"), ["Bo", "Bo", "Cy"]);
});
