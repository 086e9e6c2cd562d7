import assert from "node:assert/strict";
import { test } from "node:test";
import { tally } from "./dawnChorus.mjs";

test("one sighting", () => {
  assert.deepEqual(tally([["wren", 2]]), { wren: 2 });
});

test("two different birds", () => {
  assert.deepEqual(
    tally([
      ["wren", 1],
      ["rook", 12],
    ]),
    { wren: 1, rook: 12 },
  );
});

test("a bird that comes back", () => {
  assert.deepEqual(
    tally([
      ["tit", 3],
      ["owl", 1],
      ["tit", 4],
    ]),
    { tit: 7, owl: 1 },
  );
});

test("no sightings", () => {
  assert.deepEqual(tally([]), {});
});
