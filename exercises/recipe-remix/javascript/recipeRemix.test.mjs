import assert from "node:assert/strict";
import { test } from "node:test";
import { remix } from "./recipeRemix.mjs";

test("an ingredient used twice", () => {
  assert.deepEqual(remix(["milk", "flour", "milk"], "milk", "soya"), ["soya", "flour", "soya"]);
});

test("the recipe after a remix", () => {
  const recipe = ["butter", "flour"];
  remix(recipe, "butter", "oil");
  assert.deepEqual(recipe, ["butter", "flour"]);
});

test("adding to a version with nothing swapped", () => {
  const recipe = ["rice"];
  remix(recipe, "egg", "tofu").push("salt");
  assert.deepEqual(recipe, ["rice"]);
});

test("an empty recipe", () => {
  assert.deepEqual(remix([], "egg", "tofu"), []);
});
