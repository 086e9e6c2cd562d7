import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { hostname, tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { beforeEach, expect, onTestFinished, test } from "vitest";
import { JournalStore } from "../../../src/journal/journalStore";
import { isClaimed } from "../../../src/journal/lock";

const onWindows = process.platform === "win32";
const said = (text) => ({ type: "asked", kind: "reply", text, time: 1 }) as any;
const texts = async () => (await store.read("a")).events.map(({ text }: any) => text);

let store: JournalStore;
beforeEach(() => {
  store = new JournalStore(mkdtempSync(join(tmpdir(), "journal lock ")));
  return () => rmSync(store.folder, { recursive: true });
});

function closedJournal() {
  const writer = store.create("a");
  writer.append(said("one"));
  writer.close();
  return writer.path;
}

/** Another process, which writes each line of its input to the journal and prints any problem. */
async function otherWindow() {
  const contents = `
    import { JournalStore } from "../../../src/journal/journalStore";
    const writer = new JournalStore(${JSON.stringify(store.folder)}).create("a");
    process.stdin.on("data", (text) => {
      writer.append({ type: "asked", kind: "reply", text: String(text), time: 1 });
      console.log(writer.problem ?? "written");
    });`;
  const outfile = join(mkdtempSync(join(tmpdir(), "window ")), "window.cjs");
  const stdin = { contents, resolveDir: import.meta.dirname };
  await build({ stdin, outfile, bundle: true, platform: "node", loader: { ".md": "text" } });
  const child = spawn(process.execPath, [outfile]);
  onTestFinished(() => {
    child.kill("SIGKILL");
    rmSync(join(outfile, ".."), { recursive: true });
  });
  const write = async (text) => {
    child.stdin.write(text);
    return String(await once(child.stdout, "data")).trim();
  };
  expect(await write("one")).toBe("written");
  return { child, write };
}

test("a window that is alive keeps its journal, however long it is idle", async () => {
  const other = await otherWindow();
  expect(await store.reopen("a")).toBeUndefined();
  expect(await store.deleteAll()).toBe(1);
  expect(await other.write("two")).toBe("written");
});

test.for(onWindows ? ["its end"] : ["its end", "SIGTERM", "SIGHUP"])(
  "a process gives its lock up at %s",
  async (how) => {
    const { child } = await otherWindow();
    if (how === "its end") child.stdin.end();
    else child.kill(how as NodeJS.Signals);
    await once(child, "exit");
    expect(readdirSync(store.folder)).toEqual(["a.jsonl"]);
  },
);

test("a dead window's lock is taken over also when the clock has been set back", async () => {
  const path = closedJournal();
  const inAnHour = Date.now() / 1000 + 3600;
  mkdirSync(`${path}.writing`);
  utimesSync(`${path}.writing`, inAnHour, inAnHour);
  const { writer } = await store.reopen("a");
  writer.append(said("two"));
  writer.close();
  expect(await texts()).toEqual(["one", "two"]);
});

test("a restore outwaits the lock of a process that was killed", async () => {
  const { child } = await otherWindow();
  child.kill("SIGKILL");
  await once(child, "exit");
  expect(isClaimed(store.pathOf("a"))).toBe(true);
  const { events, writer } = await store.reopen("a");
  writer.close();
  expect(events).toHaveLength(1);
});

test.skipIf(onWindows)("a window that slept through a takeover writes no more", async () => {
  const other = await otherWindow();
  other.child.kill("SIGSTOP");
  utimesSync(`${store.pathOf("a")}.writing`, 0, 0);
  const { writer } = await store.reopen("a");
  writer.append(said("two"));
  writer.close();
  other.child.kill("SIGCONT");
  expect(await other.write("late")).toBe("another window is writing it");
  expect(await texts()).toEqual(["one", "two"]);
});

test("a lock file of version 0.1.0 holds nothing, even when its process id is in use", async () => {
  const path = closedJournal();
  writeFileSync(`${path}.lock`, `${process.pid} ${hostname()}`);
  expect(isClaimed(path)).toBe(false);
  (await store.reopen("a")).writer.close();
  expect([await store.deleteAll(), readdirSync(store.folder)]).toEqual([0, []]);
});

test.skipIf(onWindows)(
  "a read-only folder is explained, and its journals can be read",
  async () => {
    chmodSync(closedJournal(), 0o444);
    chmodSync(store.folder, 0o555);
    // No permission binds root.
    const isRoot = process.geteuid() === 0;
    if (isRoot) process.seteuid(65534);
    try {
      const writer = store.create("b");
      writer.append(said("one"));
      writer.close();
      expect(writer.problem).toBe("permission denied");
      const reopened = await store.reopen("a");
      reopened.writer.append(said("two"));
      reopened.writer.close();
      expect([reopened.events.length, store.problem]).toEqual([1, "permission denied"]);
      await expect(store.deleteAll()).rejects.toThrow(/^Cannot delete .*permission denied/);
      expect(await texts()).toEqual(["one"]);
    } finally {
      if (isRoot) process.seteuid(0);
      chmodSync(store.folder, 0o700);
    }
  },
);
