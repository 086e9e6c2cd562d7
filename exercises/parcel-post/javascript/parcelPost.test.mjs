import assert from "node:assert/strict";
import { test } from "node:test";
import { postage } from "./parcelPost.mjs";

test("a plain parcel", () => {
  assert.equal(postage(1, false, false), 5);
});

test("exactly 10 kilos", () => {
  assert.equal(postage(10, false, false), 5);
});

test("overseas only", () => {
  assert.equal(postage(2, false, true), 14);
});

test("heavy and fragile", () => {
  assert.equal(postage(12, true, false), 11);
});

test("fragile and overseas", () => {
  assert.equal(postage(3, true, true), 16);
});

test("all three", () => {
  assert.equal(postage(11, true, true), 20);
});
