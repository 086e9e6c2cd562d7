import assert from "node:assert/strict";
import { test } from "node:test";
import { Pet } from "./pocketPets.mjs";

test("a first pet taught a trick twice", () => {
  const pet = new Pet("Bix");
  for (const trick of ["sit", "spin", "sit"]) pet.learn(trick);
  assert.deepEqual(pet.show(), ["sit", "spin"]);
});

test("a pet that hatches later", () => {
  new Pet("Bix").learn("wave");
  assert.deepEqual(new Pet("Momo").show(), []);
});

test("two pets taught in turn", () => {
  const bix = new Pet("Bix");
  const momo = new Pet("Momo");
  bix.learn("sit");
  momo.learn("sing");
  assert.deepEqual([bix.show(), momo.show()], [["sit"], ["sing"]]);
});
