import assert from "node:assert/strict";
import { test } from "node:test";
import { winner } from "./quizNight.mjs";

test("42 against 37", () => {
  assert.equal(winner("42", "37"), "Owls");
});

test("9 against 10", () => {
  assert.equal(winner("9", "10"), "Foxes");
});

test("100 against 99", () => {
  assert.equal(winner("100", "99"), "Owls");
});

test("equal scores", () => {
  assert.equal(winner("15", "15"), "Draw");
});

test("07 against 7", () => {
  assert.equal(winner("07", "7"), "Draw");
});
