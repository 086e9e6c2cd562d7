import {
  appendFileSync,
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { writeJournal } from "../../support/simulatedJournal";
import { Digests } from "../../../src/journal/digests";
import { formatLine } from "../../../src/journal/format";
import { digest } from "../../../src/learning/model/digest";
import { progressHandlers } from "../../../src/engine/requests/progressRequests";
import { SessionManager } from "../../../src/engine/sessionManager";
import {
  buggyCode,
  dayMs,
  shown,
  simulatedJournal,
  solved,
} from "../../unit/learning/model/fixtures";

let home: string;
let host: SessionManager;
let handlers: ReturnType<typeof progressHandlers>;
const { signal } = new AbortController();
const report = async () => (await handlers["socratic/progress"]({}, signal))!;
const known = async () =>
  (await report()).concepts.filter(({ state }) => state !== "unseen").map(({ id }) => id);
const recall = (more = {}) =>
  handlers["socratic/recall"](
    { session: "old", obstacle: 1, answer: "It was reset.", rating: "good", ...more },
    signal,
  );
const pathOf = (id: string) => host.journals.pathOf(id);

const events = simulatedJournal({
  id: "old",
  time: Date.now() - 3 * dayMs,
  calls: 5,
  ...solved("a", ["loops"], {
    obstacles: ["accumulation"],
    findings: [{ ...shown("loops"), quote: "déjà vu" }],
  }),
});

beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), "socratic progress "));
  vi.stubEnv("SOCRATIC_HOME", home);
  host = new SessionManager({ openText: () => buggyCode, show: () => undefined });
  handlers = progressHandlers(host);
  writeJournal(host.journals.folder, "old", events);
});
afterEach(async () => {
  await host.dispose();
  vi.unstubAllEnvs();
  rmSync(home, { recursive: true, force: true });
});

describe("reading journals", () => {
  const text = events.map(formatLine).join("");
  test.each<[string, string | Buffer]>([
    ["as written", text],
    ["CRLF", text.replaceAll("\n", "\r\n")],
    ["CR", text.replaceAll("\n", "\r")],
    ["a BOM", `\uFEFF${text}`],
    ["UTF-16", Buffer.from(`\uFEFF${text}`, "utf16le")],
    ["padded to megabytes", text.replace('"sent":"', `"sent":"${"x".repeat(3e6)}`)],
    ["no last newline", text.trimEnd()],
    ["keys in another order", events.map((event) => JSON.stringify({ ...event, v: 1 })).join("\n")],
  ])("%s: skipping lines gives the digest of every event", async (_name, content) => {
    writeFileSync(pathOf("old"), content);
    expect(await new Digests(host.journals).read()).toEqual({
      digests: [digest(events)],
      unreadable: [],
    });
  });

  test("one saved again as Windows-1252 loses its accents, and no event", async () => {
    writeFileSync(pathOf("old"), Buffer.from(text, "latin1"));
    const marked = JSON.parse(JSON.stringify(events).replace(/[^ -~]/g, "\uFFFD"));
    expect(await new Digests(host.journals).read()).toEqual({
      digests: [digest(marked)],
      unreadable: [],
    });
  });

  test("the view follows journals that grow, are copied or are deleted, and leaves no file", async () => {
    const first = await report();
    expect(await known()).toEqual(["loops", "accumulation"]);
    copyFileSync(pathOf("old"), pathOf("old copy"));
    expect(await report()).toEqual(first);
    rmSync(pathOf("old copy"));
    appendFileSync(pathOf("old"), formatLine({ type: "reopened", time: Date.now() }));
    expect([first.card?.session, (await report()).card]).toEqual(["old", undefined]);
    await host.journals.deleteAll();
    expect(await known()).toEqual([]);
    expect(readdirSync(home, { recursive: true })).toEqual(["journals"]);
  });

  test("damaged journals are named, and cost only what is damaged", async () => {
    appendFileSync(pathOf("old"), '{"v":1,"time":5,"type":"call","sent":"cut sho');
    writeFileSync(pathOf("binary"), Buffer.from([1, 0, 2, 255, 7]));
    writeFileSync(pathOf("empty"), "");
    writeFileSync(pathOf("future"), '{"v":2,"time":5,"type":"call"}\n');
    mkdirSync(pathOf("folder"));
    expect((await report()).unreadable).toEqual([
      { name: "binary.jsonl", why: "No line of it could be read." },
      { name: "folder.jsonl", why: "It is not a file." },
      { name: "future.jsonl", why: "No line of it could be read." },
      { name: "old.jsonl", why: "One line was left out." },
    ]);
    expect(await known()).toEqual(["loops", "accumulation"]);
  });

  test("with no folder yet, a new learner is given an easy shipped exercise", async () => {
    rmSync(host.journals.folder, { recursive: true });
    expect((await report()).recommendations[0]).toMatchObject({
      kind: "next",
      exercise: { difficulty: 1 },
    });
  });
});

describe("recall", () => {
  test("goes to a private journal of its own, once, and schedules the card", async () => {
    const before = readFileSync(pathOf("old"), "utf8");
    expect(await Promise.all([recall(), recall()])).toEqual([undefined, undefined]);
    const [own, ...rest] = await host.journals.ids();
    expect(rest).toEqual(["old"]);
    expect((await host.journals.read(own)).events).toMatchObject([
      { type: "recalled", answer: "It was reset." },
    ]);
    if (process.platform !== "win32") expect(statSync(pathOf(own)).mode & 0o077).toBe(0);
    expect(readFileSync(pathOf("old"), "utf8")).toBe(before);
    const { card, nextCardAt } = await report();
    expect(card).toBeUndefined();
    expect(nextCardAt).toBeGreaterThan(Date.now() + dayMs);
    expect(await host.journals.deleteAll()).toBe(0);
  });

  test("is refused, with nothing written, when it cannot count", async () => {
    expect(await recall({ answer: " \n" })).toHaveProperty(
      "message",
      expect.stringMatching(/own words/),
    );
    expect(await recall({ answer: "x".repeat(2001) })).toHaveProperty(
      "message",
      expect.stringMatching(/at most 2000/),
    );
    expect(await recall({ session: "gone" })).toHaveProperty(
      "message",
      expect.stringMatching(/is gone/),
    );
    host.configure({ ...host.settings, journal: false });
    expect(await recall()).toHaveProperty("message", expect.stringMatching(/journal is off/));
    expect((await report()).card).toBeUndefined();
    expect(await host.journals.ids()).toEqual(["old"]);
  });

  test("is never offered in mid-task", async () => {
    const place = { uri: pathToFileURL(join(home, "total.py")).href, language: "python" };
    expect(
      await host.start({ place, task: { text: "Add up the prices.", source: "selection" } }),
    ).toBeUndefined();
    expect(await report()).toMatchObject({ taskOpen: true });
    expect((await report()).card).toBeUndefined();
    host.current!.session.act({ kind: "pause" });
    expect((await report()).card).toBeUndefined();
    host.current!.session.end("learner");
    expect((await report()).card).toBeDefined();
  });
});

test("a task that is open in another window is withheld until that window lets go", async () => {
  const writer = host.journals.create("other");
  for (const event of simulatedJournal({ id: "other", time: Date.now(), obstacles: ["scope"] }))
    writer.append(event);
  expect(await known()).not.toContain("scope");
  writer.close();
  expect(await known()).toContain("scope");
});

describe("a reasoning record", () => {
  const record = (session: string): any => handlers["socratic/recordPage"]({ session }, signal);

  test("can be read from any journal, also one that was renamed, until it is deleted", async () => {
    copyFileSync(pathOf("old"), pathOf("kept"));
    rmSync(pathOf("old"));
    expect((await record("old")).markdown).toContain("déjà vu");
    rmSync(pathOf("kept"));
    expect((await record("old")).problem).toContain("deleted");
  });

  test("is put away while its task is open again", async () => {
    const writer = host.journals.create("again");
    const lesson = solved("a", ["loops"]).lesson;
    for (const event of simulatedJournal({ id: "again", time: Date.now(), lesson }))
      writer.append(event);
    expect((await record("old")).problem).toContain("put away");
    expect((await report()).done.tasks).toEqual([]);
    writer.close();
    expect((await record("old")).record.steps).toHaveLength(1);
  });
});
