import assert from "node:assert/strict";
import { test } from "node:test";
import { caption } from "./photoAlbum.mjs";

test("a photo in a folder", () => {
  assert.deepEqual(caption("trips/rome.jpg"), "rome");
});

test("no folder", () => {
  assert.deepEqual(caption("cat.png"), "cat");
});

test("two dots", () => {
  assert.deepEqual(caption("home/party.2.jpeg"), "party.2");
});
