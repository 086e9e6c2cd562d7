import assert from "node:assert/strict";
import { test } from "node:test";
import { endsIn } from "./riverMouth.mjs";

test("starting at sea", () => {
  assert.equal(endsIn("North Sea", { Rhine: "North Sea" }), "North Sea");
});

test("one step from the sea", () => {
  assert.equal(endsIn("Rhine", { Rhine: "North Sea" }), "North Sea");
});

test("three steps from the sea", () => {
  assert.equal(
    endsIn("Saar", { Moselle: "Rhine", Saar: "Moselle", Rhine: "North Sea" }),
    "North Sea",
  );
});

test("an empty map", () => {
  assert.equal(endsIn("Lake Eyre", {}), "Lake Eyre");
});
