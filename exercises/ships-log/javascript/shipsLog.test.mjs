import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { addEntry } from "./shipsLog.mjs";

function counts(entries) {
  const folder = mkdtempSync(join(tmpdir(), "ships-log-"));
  try {
    return entries.map((entry) => addEntry(join(folder, "log.txt"), entry));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

test("one entry", () => {
  assert.deepEqual(counts(["Set sail"]), [1]);
});

test("two entries", () => {
  assert.deepEqual(counts(["Set sail", "Fog"]), [1, 2]);
});

test("the same entry three times", () => {
  assert.deepEqual(counts(["Calm", "Calm", "Calm"]), [1, 2, 3]);
});
