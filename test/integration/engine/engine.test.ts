import { cpSync, existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { JournalStore } from "../../../src/journal/journalStore";
import { folderWith, projectRoot, scriptedCodex } from "../../support/cli";
import { silent } from "../../support/decisions";
import { startEngine } from "../../support/engineProcess";
import { eventually } from "../../support/eventually";
import { needs } from "../../support/needs";
import * as vowels from "../../support/vowels";

async function engineFor(files = {}, { env = {}, home = folderWith(), ...options }: any = {}) {
  const root = options.root ?? folderWith(files);
  const engine = await startEngine({ root, env: { SOCRATIC_HOME: home, ...env }, ...options });
  onTestFinished(() => engine.stop());
  return Object.assign(engine, { root, home, journals: new JournalStore(join(home, "journals")) });
}
const say = (engine, text) => engine.request("act", { kind: "reply", text });
const replies = async (engine, id) =>
  (await engine.journals.read(id)).events.flatMap(({ type, text }) =>
    type === "asked" ? [text] : [],
  );

describe.skipIf(process.platform === "win32")("checks", () => {
  async function withScript() {
    needs("unix");
    const marks = folderWith();
    const script = (name) => `touch "${join(marks, name)}"\nexit 1\n`;
    const engine = await engineFor({ "vowels.py": vowels.buggy, "check.sh": script("first") });
    await engine.start("vowels.py", vowels.buggy);
    const [{ fingerprint, given }] = await engine.request("checkOffers", {
      command: "sh check.sh",
    });
    return {
      engine,
      script,
      approval: { fingerprint, command: given },
      ran: (name) => existsSync(join(marks, name)),
    };
  }

  test("run only what was approved, and stop when it changes", async () => {
    const { engine, script, approval, ran } = await withScript();
    expect(
      await engine.request("useChecks", { approval: { ...approval, command: "sh check.sh now" } }),
    ).toContain("approved");
    expect(ran("first")).toBe(false);
    await engine.request("useChecks", { approval });
    await eventually(() => engine.view.checks.report?.outcome).toBe("failed");
    expect(ran("first")).toBe(true);

    writeFileSync(join(engine.root, "check.sh"), script("second"));
    await engine.change("vowels.py", { text: vowels.fixed });
    await eventually(() => engine.view.checks.report).toMatchObject({
      outcome: "not-run",
      output: expect.stringContaining("approved"),
    });
    expect(ran("second")).toBe(false);
  });

  test.each([
    ["python3 vowels.py", undefined, false],
    ["python3 -m unittest test_vowels", undefined, true],
    ["python3 -m unittest test_vowels", "python3 vowels.py", false],
    ["python3 vowels.py", "python3 vowels.py", true],
  ])("typed as %j, where the course gives %j, verify: %s", async (command, given, conclusive) => {
    needs("python3");
    const course = `version: 1\nname: Ours\ntasks:\n  - path: vowels.py\n    checks: ${given}\n`;
    const engine = await engineFor({
      "vowels.py": vowels.fixed,
      "test_vowels.py":
        "import unittest, vowels\nclass T(unittest.TestCase):\n    def test_a(self): self.assertTrue(1)\n",
      ...(given && { "socratic.course.yaml": course }),
    });
    await engine.start("vowels.py", vowels.fixed);
    const [{ fingerprint }] = await engine.request("checkOffers", { command });
    await engine.request("useChecks", { approval: { fingerprint, command } });
    await eventually(() => engine.view.checks.report).toMatchObject({
      outcome: "passed",
      conclusive,
    });
  });

  test("are refused in an untrusted workspace, even with an earlier approval", async () => {
    const { engine, approval, ran } = await withScript();
    await engine.configure({ trusted: false });
    expect(await engine.request("useChecks", { approval })).toContain("Restricted Mode");
    expect([await engine.request("checkOffers"), ran("first")]).toEqual([[], false]);
  });

  test("that the model writes are cached, can be disputed, and never verify", async () => {
    needs("python3", "sandbox");
    const cases = [
      ["banana", 3],
      ["", 0],
      ["sky", 0],
      ["education", 5],
    ].map(([word, count]) => ({ input: `count_vowels("${word}")`, expected: String(count) }));
    const written = { kind: "returns", reference: vowels.reference.code, cases };
    const { server, env } = await scriptedCodex((packet) => (packet.trigger ? silent() : written));
    const engine = await engineFor(
      { "vowels.py": vowels.buggy },
      { env, settings: { model: { provider: "codex" } } },
    );
    await engine.start("vowels.py", vowels.buggy);
    const { fingerprint, unavailable } = (await engine.request("checkOffers")).find(
      ({ source }) => source === "generated",
    );
    expect(unavailable).toBeUndefined();
    await engine.request("useChecks", { approval: { fingerprint } });
    await eventually(() => engine.view.checks.report?.counts).toEqual({ passed: 1, total: 4 });
    expect(JSON.stringify([engine.view, await engine.request("trace")])).not.toMatch(
      /sum\(|"expected"/,
    );

    await engine.request("dispute", { id: engine.view.checks.report.failures[0].id });
    await eventually(() => engine.view.checks.report?.counts).toEqual({ passed: 1, total: 3 });
    await engine.change("vowels.py", { text: vowels.fixed });
    await eventually(() => engine.view.completion).toBe("generated-checks");
    expect(server.requests).toHaveLength(1);
    expect((await engine.request("data")).cases).toMatchObject([{ cases: 4, disputed: 1 }]);
    await engine.request("deleteData", { what: "cases" });
    expect((await engine.request("data")).cases).toEqual([]);
  });
});

test.skipIf(process.platform === "win32")(
  "a link cannot bring in a secret, or a file from outside",
  async () => {
    const outside = folderWith({ "away.py": "AWAY = 1" });
    const engine = await engineFor({ ".env": "A=1", "fine.py": "B = 1" });
    symlinkSync(join(outside, "away.py"), join(engine.root, "away.py"));
    symlinkSync(join(engine.root, ".env"), join(engine.root, "config.py"));
    await engine.start("main.py", `${vowels.starter}import away, config, fine\n`);
    await eventually(() => engine.view.files.map(({ path }) => path)).toEqual([
      "main.py",
      "fine.py",
    ]);
    expect(await engine.start(".env", "A=1")).toContain("secrets");
  },
);

test("a course's own exercise is offered first, opens, and brings its lesson", async () => {
  const engine = await engineFor({
    "socratic.course.yaml": "version: 1\nname: Ours\nexercises: own\n",
  });
  cpSync(join(projectRoot, "exercises", "hill-walk"), join(engine.root, "own", "our-walk"), {
    recursive: true,
  });
  const { root } = engine;
  expect((await engine.request("exercises", { root })).exercises[0].id).toBe("our-walk");
  const { path } = await engine.request("openExercise", {
    root,
    id: "our-walk",
    language: "python",
  });
  await engine.start(relative(root, path), readFileSync(path, "utf8"));
  expect((await engine.journals.read(engine.view.id)).events).toContainEqual(
    expect.objectContaining({ lesson: expect.objectContaining({ id: "our-walk" }) }),
  );
});

test("behind a closed book the engine hands out nothing that the tutor said", async () => {
  const engine = await engineFor();
  await engine.start("vowels.py", vowels.fixed);
  await engine.request("act", { kind: "nudge" });
  await eventually(() => engine.view.question).toBeDefined();
  const { text: asked } = engine.view.question;
  await engine.request("summary");
  await engine.request("act", { kind: "done" });
  await eventually(() => engine.view.phase).toBe("complete");
  await engine.request("checkpoint", { kind: "begin", level: "retain" });
  await eventually(() => engine.view.checkpoint.state).toBe("asking");
  for (const text of ["one", "two"]) await engine.request("checkpoint", { kind: "answer", text });

  const everything = async () =>
    JSON.stringify([
      engine.view,
      ...(await Promise.all(["trace", "summary", "record"].map((name) => engine.request(name)))),
    ]);
  expect(engine.view.closedBook).toBe(true);
  expect(await everything()).not.toContain(asked);
  await engine.request("checkpoint", { kind: "finish" });
  expect(await everything()).toContain(asked);
  expect((await engine.request("record")).markdown).toContain(
    "cannot clear: a summary for a teacher",
  );
});

describe("the journal", () => {
  test("loses no acknowledged entry when the engine is killed in mid-write, and restores", async () => {
    const first = await engineFor();
    await first.start("vowels.py", vowels.buggy);
    const acknowledged = [];
    const burst = Array.from({ length: 300 }, (_, index) =>
      say(first, `thought ${index}`).then(
        () => acknowledged.push(`thought ${index}`),
        () => 0,
      ),
    );
    await burst[40];
    await first.stop("SIGKILL");

    const second = await engineFor({}, { root: first.root, home: first.home });
    await second.open("vowels.py", vowels.buggy);
    expect(
      await second.request("restore", { id: first.view.id, place: second.place("vowels.py") }),
    ).toBeNull();
    await say(second, "and after");
    expect(await replies(second, first.view.id)).toEqual(
      expect.arrayContaining([...acknowledged, "and after"]),
    );
  });

  test("is refused to a second window while the first has it", async () => {
    const first = await engineFor();
    await first.start("vowels.py", vowels.buggy);
    const second = await engineFor({}, { root: first.root, home: first.home });
    expect(
      await second.request("restore", { id: first.view.id, place: second.place("vowels.py") }),
    ).toContain("another window");
  });

  test("is not kept when it is switched off", async () => {
    const engine = await engineFor({}, { settings: { journal: false } });
    await engine.start("vowels.py", vowels.buggy);
    await say(engine, "hello there");
    expect([engine.view.journalled, await engine.journals.ids()]).toEqual([false, []]);
  });

  // A really full disk needs a file system of its own, which needs a mount namespace.
  test("says so on a full disk, and catches up once there is room", async () => {
    needs("unshare");
    const home = folderWith();
    const launcher = (node) => [
      "unshare",
      "-rm",
      "sh",
      "-c",
      'mount -t tmpfs -o size=64k tmpfs "$0" && exec "$@"',
      home,
      node,
    ];
    const engine = await engineFor({}, { home, launcher });
    const inside = `/proc/${engine.pid}/root${home}`;
    await engine.start("vowels.py", vowels.buggy);
    expect(() => writeFileSync(join(inside, "ballast"), Buffer.alloc(100_000))).toThrow(/ENOSPC/);
    const words = [1, 2, 3, 4].map((number) => `${number} ${"é".repeat(1500)}`);
    for (const text of words) await say(engine, text);
    expect(engine.view.journalProblem).toContain("the disk is full");

    rmSync(join(inside, "ballast"));
    await say(engine, "room again");
    expect(engine.view.journalProblem).toBeUndefined();
    const journals = new JournalStore(join(inside, "journals"));
    expect(await replies({ journals }, engine.view.id)).toEqual([...words, "room again"]);
    expect(readFileSync(journals.pathOf(engine.view.id), "utf8")).toMatch(/\n$/);
  });
});

test("a malformed request is refused, and the engine lives on", async () => {
  const engine = await engineFor();
  await expect(engine.request("act", { kind: "dance" })).rejects.toThrow(/Invalid/);
  expect(await engine.request("act", { kind: "nudge" })).toContain("no tutoring session");
});
