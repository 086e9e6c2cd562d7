import assert from "node:assert/strict";
import { test } from "node:test";
import { countSweets } from "./passTheParcel.mjs";

test("one layer", () => {
  assert.equal(countSweets(["sweet", "sticker", "sweet"]), 2);
});

test("a parcel inside a parcel", () => {
  assert.equal(countSweets(["sweet", ["sweet"]]), 2);
});

test("two parcels side by side", () => {
  assert.equal(countSweets([["sweet"], ["sweet", "sweet"], "sweet"]), 4);
});

test("five layers of paper", () => {
  assert.equal(countSweets([[[[["sweet"]]]]]), 1);
});

test("only wrapping", () => {
  assert.equal(countSweets([[], [[]]]), 0);
});

test("an empty parcel", () => {
  assert.equal(countSweets([]), 0);
});
