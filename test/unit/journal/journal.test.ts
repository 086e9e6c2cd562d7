import { appendFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterEach, beforeEach, expect, test } from "vitest";
import { formatLine, parseJournal } from "../../../src/journal/format";
import { JournalStore } from "../../../src/journal/journalStore";

let folder, store;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "journal é "));
  store = new JournalStore(join(folder, "journals"));
});
afterEach(() => rmSync(folder, { recursive: true }));

const said = (text) => ({ type: "asked", kind: "reply", text, time: 1 });
const texts = async (id) => (await store.read(id)).events.map(({ text }) => text);

test("a torn last line costs that line only, also once more is written", async () => {
  const writer = store.create("a");
  writer.append(said("one"));
  writer.close();
  appendFileSync(writer.path, Buffer.from('{"v":1,"text":"é').subarray(0, -1));
  (await store.reopen("a")).writer.append(said("déjà"));
  expect(await texts("a")).toEqual(["one", "déjà"]);
  expect((await store.read("a")).unreadable).toEqual([2]);
});

test("accents and later lines survive the zeros that a power cut leaves", async () => {
  mkdirSync(store.folder);
  writeFileSync(store.pathOf("a"), `${formatLine(said("é"))}\0\0\0\0\n${formatLine(said("two"))}`);
  expect(await texts("a")).toEqual(["é", "two"]);
});

test("events wait while the journal cannot be written, and none is lost", async () => {
  writeFileSync(store.folder, "a file in the folder's way");
  const writer = store.create("a");
  writer.append(said("one"));
  expect(writer.problem).toBeDefined();
  rmSync(store.folder);
  writer.append(said("two"));
  expect([writer.problem, await texts("a")]).toEqual([undefined, ["one", "two"]]);
});

test("a live writer keeps others out, and is spared by deletion", async () => {
  store.create("live").append(said("one"));
  const idle = store.create("idle");
  idle.append(said("one"));
  idle.close();
  expect(store.create("live").claim()).toBe(false);
  expect([await store.deleteAll(), await store.ids()]).toEqual([1, ["live"]]);
});

test("damage to one line never touches the others", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), fc.oneof(fc.string(), fc.json()), (text, junk) => {
      const { events } = parseJournal(
        `${formatLine(said(text))}${junk}\n${formatLine(said("last"))}`,
      );
      expect(events).toEqual([said(text), said("last")]);
    }),
    { seed: 3, numRuns: 500 },
  );
});
