import { statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { JournalStore } from "../../../src/journal/journalStore";
import { folderWith } from "../../support/cli";

test.skipIf(process.platform === "win32")("a journal is readable by its owner alone", () => {
  const store = new JournalStore(join(folderWith(), "journals"));
  const writer = store.create("a");
  writer.append({ type: "asked", kind: "reply", text: "one", time: 1 });
  expect([writer.path, store.folder].map((path) => statSync(path).mode & 0o777)).toEqual([
    0o600, 0o700,
  ]);
});
