import { appendFileSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { digest } from "../../../src/learning/model/digest";
import { openDesk } from "../../support/desk";
import { eventually } from "../../support/eventually";
import { needs } from "../../support/needs";
import * as vowels from "../../support/vowels";

const other = "# @socratic-task Add up a list.\ntotal = 0\n";
const files = { "a.py": vowels.buggy, "b.py": other };

async function afterTalking(own = files, settings = {}) {
  const desk = await openDesk(own, settings);
  await desk.start("a.py");
  await desk.say("about a");
  await desk.act("nudge");
  const { id, dialogue, question } = desk.view();
  expect(question).toBeDefined();
  return Object.assign(desk, { before: { id, dialogue, phase: "active" }, question });
}

describe("a task comes back with its conversation", () => {
  test.each([true, false])("after another task, with the journal on: %s", async (journal) => {
    const desk = await afterTalking(files, { journal });
    await desk.start("b.py");
    await desk.say("about b");
    expect(desk.said()).toEqual(["about b"]);
    await desk.start("a.py");
    expect(desk.view()).toMatchObject({ ...desk.before, question: desk.question });
    await desk.say("more about a");
    await desk.start("b.py");
    expect(desk.said()).toEqual(["about b"]);
    await desk.start("a.py");
    expect(desk.said()).toEqual(["about a", "more about a"]);
    expect(await desk.journals.ids()).toHaveLength(journal ? 2 : 0);
  });

  test("when it is started again while paused", async () => {
    const desk = await afterTalking();
    await desk.act("pause");
    await desk.start("a.py");
    expect(desk.view()).toMatchObject(desk.before);
  });

  test("in a new engine, and again after a reload", async () => {
    const desk = await afterTalking();
    await desk.request("leave");
    await desk.reload();
    await desk.start("a.py");
    await desk.reload();
    expect(desk.view()).toMatchObject(desk.before);
  });

  test("under a name that it got while another task was on", async () => {
    const desk = await afterTalking();
    await desk.start("b.py");
    await desk.rename("a.py", "é renamed.py");
    await desk.start("é renamed.py");
    expect(desk.view()).toMatchObject({ ...desk.before, files: [{ path: "é renamed.py" }] });
  });

  test("after it was moved outside the editor", async () => {
    const desk = await afterTalking();
    renameSync(join(desk.root, "a.py"), join(desk.root, "c.py"));
    await desk.request("moved", { from: desk.place("a.py").uri });
    await desk.start("c.py");
    expect(desk.view()).toMatchObject(desk.before);
  });

  test("when a typo in its comment was put right meanwhile", async () => {
    const desk = await afterTalking({ ...files, "a.py": vowels.buggy.replace("vowels", "vowles") });
    await desk.start("b.py");
    desk.write("a.py", vowels.buggy);
    await desk.start("a.py");
    expect([desk.view().task, desk.said()]).toEqual([vowels.task, ["about a"]]);
  });

  test("with no need to confirm again a task that was typed", async () => {
    const desk = await openDesk({ ...files, "a.py": "count = 0\n" });
    await desk.start("a.py");
    await desk.request("act", { kind: "set-task", text: "Count sheep." });
    await desk.start("b.py");
    await desk.start("a.py");
    expect(desk.view()).toMatchObject({ task: "Count sheep.", phase: "active" });
  });

  test("when it is finished", async () => {
    const desk = await afterTalking();
    await desk.act("done");
    await desk.start("b.py");
    await desk.start("a.py");
    expect(desk.view()).toMatchObject({ id: desk.before.id, completion: "self-declared" });
  });

  test("for each of two tasks in one file", async () => {
    const desk = await openDesk({ "a.py": `${other}\n${vowels.buggy}` });
    for (const line of [1, 5, 1, 5]) {
      await desk.start("a.py", { line });
      await desk.say(`line ${line}`);
    }
    expect(desk.said()).toEqual(["line 5", "line 5"]);
  });

  test("for a cell, also under a new address, and not for its neighbour", async () => {
    const desk = await openDesk({ "lab.ipynb": "{}" });
    const cell = (id, text, code) =>
      desk.startOn(`${desk.place("lab.ipynb").uri}#${id}`, code, {
        task: { text, source: "notebook" },
      });
    await cell(1, "Your turn.", "half = 4");
    await desk.say("first cell");
    await cell(2, "Your turn.", "twice = 4");
    expect(desk.said()).toEqual([]);
    await cell(7, "Your turn.", "half = 4");
    expect(desk.said()).toEqual(["first cell"]);
  });

  test("past damaged lines and damaged neighbours, and says what is missing", async () => {
    const desk = await afterTalking();
    await desk.start("b.py");
    appendFileSync(desk.journals.pathOf(desk.before.id), "\0\0\0\n");
    const file = { uri: "bad scheme://x", path: "a.py", language: "python" };
    const writer = desk.journals.create("zz");
    writer.append({ time: 1, type: "started", session: "zz", mode: "task", file });
    writer.append({ time: 1, type: "task", text: vowels.task, source: "comment" });
    writer.close();
    await desk.start("a.py");
    expect(desk.view()).toMatchObject(desk.before);
    expect(desk.view().journalProblem).toContain("1 line could not be read");
  });

  test("and it is the latest one, though the clock was set back in between", async () => {
    const desk = await afterTalking();
    await desk.act("end");
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() - 3_600_000, shouldAdvanceTime: true });
    onTestFinished(() => void vi.useRealTimers());
    await desk.start("a.py");
    const { id } = desk.view();
    await desk.start("b.py");
    await desk.start("a.py");
    expect([desk.view().id, (await desk.journals.ids())[1]]).toEqual([id, id]);
  });
});

describe("a new conversation begins", () => {
  test.each([
    ["for a new task in the same file", "a.py", other.replace("a list", "two lists")],
    ["for a new program with no comment", "a.py", "print('hello')\n"],
    ["for a copy, while the original is still there", "copy.py", vowels.buggy],
  ])("%s", async (_case, name, text) => {
    const desk = await afterTalking();
    await desk.start("b.py");
    desk.write(name, text);
    await desk.start(name);
    expect(desk.view().dialogue).toEqual([]);
  });

  test("in a second window, which says why", async () => {
    const first = await afterTalking();
    const second = await openDesk({}, { root: first.root, home: first.home });
    await second.start("a.py");
    expect(second.view()).toMatchObject({
      dialogue: [],
      journalProblem: expect.stringContaining("open in another window"),
    });
  });

  test("after End, yet the earlier help still counts", async () => {
    const desk = await afterTalking();
    const wasHelped = async () => {
      await desk.act("done");
      return digest((await desk.journals.read(desk.view().id)).events).completion.helped;
    };
    await desk.act("end");
    await desk.start("a.py");
    expect([desk.view().dialogue, await wasHelped()]).toEqual([[], true]);
    await desk.start("b.py");
    expect(await wasHelped()).toBe(false);
  });
});

describe("a file with a task of its own", () => {
  const course = (path) =>
    `version: 1\nname: Ours\ntasks:\n  - path: a.py\n    task: One\n  - path: ${path}\n    task: Two\n`;
  const paths = (desk) => desk.view().files.map(({ path }) => path);
  async function typeIn(desk, ...names) {
    for (const name of names) await desk.request("touched", desk.place(name));
  }

  test.each([
    ["from a comment", { "b.py": other }],
    ["from the course", { "b.py": "total = 0\n", "socratic.course.yaml": course("b.py") }],
  ])("%s joins neither when typed in nor when imported", async (_case, own) => {
    const a = `${vowels.buggy}import b, helper\n`;
    const desk = await openDesk({ "a.py": a, "helper.py": "", "same.py": vowels.starter, ...own });
    await desk.start("a.py");
    await eventually(() => paths(desk)).toContain("helper.py");
    await typeIn(desk, "b.py", "same.py");
    expect(paths(desk)).toEqual(["a.py", "helper.py", "same.py"]);
  });

  test("that the learner typed in an earlier session does not join", async () => {
    const desk = await openDesk({ ...files, "b.py": "total = 0\n" });
    await desk.start("b.py");
    await desk.request("act", { kind: "set-task", text: "Add up a list." });
    await desk.start("a.py");
    await typeIn(desk, "b.py");
    expect(paths(desk)).toEqual(["a.py"]);
  });

  test("leaves once its comment is written", async () => {
    const desk = await openDesk({ ...files, "b.py": "# @soc" });
    await desk.start("a.py");
    await typeIn(desk, "b.py");
    expect(paths(desk)).toEqual(["a.py", "b.py"]);
    desk.write("b.py", other);
    await eventually(() => paths(desk)).toEqual(["a.py"]);
  });
});

describe("approved checks", () => {
  const asserts = `${vowels.buggy}\n# Test cases\nassert count_vowels("banana") == 3\n`;

  async function approved(source = "asserts", command?: string) {
    needs("python3");
    const desk = await openDesk({ ...files, "a.py": asserts, "test.sh": "exit 1\n" });
    await desk.start("a.py");
    const offers = await desk.request("checkOffers", { command });
    const { fingerprint } = offers.find((offer) => offer.source === source);
    await desk.request("useChecks", { approval: { fingerprint, command } });
    const checks = () => eventually(() => desk.view().checks);
    await checks().toMatchObject({ running: false, report: { outcome: "failed" } });
    return { ...desk, checks };
  }

  test("stay with their task through a switch, a rename and a reload", async () => {
    const desk = await approved();
    await desk.start("b.py");
    expect(desk.view().checks.on).toBe(false);
    await desk.start("a.py");
    await desk.rename("a.py", "renamed.py");
    await desk.reload();
    desk.write("renamed.py", asserts.replace(vowels.buggy, vowels.fixed));
    await desk.checks().toMatchObject({ on: true, report: { outcome: "passed" } });
  });

  test("that changed meanwhile are not run, and say so", async () => {
    needs("unix");
    const desk = await approved("command", "sh test.sh");
    await desk.start("b.py");
    writeFileSync(join(desk.root, "test.sh"), "exit 0\n");
    await desk.start("a.py");
    const report = { outcome: "not-run", output: expect.stringContaining("approved") };
    await desk.checks().toMatchObject({ report });
  });

  test("outlast End, but neither switching them off nor Delete everything", async () => {
    for (const [request, params] of [
      ["useChecks", {}],
      ["deleteData", { what: "everything" }],
    ] as const) {
      const desk = await approved();
      await desk.act("end");
      await desk.start("a.py");
      expect(desk.view().checks.on).toBe(true);
      await desk.request(request, params);
      await desk.request("act", { kind: "end" });
      await desk.start("a.py");
      expect(desk.view().checks.on).toBe(false);
    }
  });
});

test.each([true, false])("Delete everything leaves nothing, journal on: %s", async (journal) => {
  const desk = await afterTalking(files, { journal });
  await desk.start("b.py");
  await desk.say("about b");
  expect(await desk.request("deleteData", { what: "everything" })).toBeUndefined();
  expect([desk.view(), (await desk.request("trace")).entries]).toEqual([undefined, []]);
  expect(await desk.request("summary")).not.toHaveProperty("markdown");
  const place = desk.place("a.py");
  expect(await desk.request("restore", { id: desk.before.id, place })).toBeUndefined();
  expect(await desk.journals.ids()).toEqual([]);
  await desk.start("a.py");
  expect(desk.view().dialogue).toEqual([]);
});

test("a damaged journal costs the hand-in list only itself, and is named", async () => {
  const desk = await afterTalking();
  const text = readFileSync(desk.journals.pathOf(desk.before.id), "utf8");
  const copy = (id, content) => writeFileSync(desk.journals.pathOf(id), content);
  copy("0-bad-uri", text.replace(/"uri":"[^"]*"/, '"uri":"bad scheme:////%zz"'));
  copy("0-headless", text.slice(text.indexOf("\n")));
  copy("0-torn", `${text}{"v":1,`);
  const { choices, damaged } = await desk.request("handInChoices", { roots: [desk.root] });
  expect(choices.map(({ journal }) => journal)).toEqual([desk.before.id, "0-torn", "0-bad-uri"]);
  expect(choices[1].description).toContain("1 damaged line");
  expect(damaged).toMatch(/^1 journal cannot be handed in.*0-headless/);
  const learner = { name: "Ana", pseudonym: false };
  const made = await desk.request("handIn", { journals: ["0-bad-uri"], learner, withCode: true });
  expect(made.preview).toContain("count_vowels");
});

test("work that cannot be written outlasts a switch and End, is handed in, and is saved at last", async () => {
  const desk = await openDesk(files);
  writeFileSync(desk.journals.folder, "a file in the folder's way");
  await desk.start("a.py");
  await desk.act("nudge");
  const { id, dialogue } = desk.view();
  await desk.start("b.py");
  await desk.start("a.py");
  expect(desk.view()).toMatchObject({ id, dialogue });
  await desk.act("end");
  expect(desk.view().journalProblem).toContain("cannot be written");
  const learner = { name: "Ana", pseudonym: false };
  const { text } = await desk.request("handIn", { journals: [id], learner, withCode: true });
  expect(text).toContain('"ended"');

  rmSync(desk.journals.folder);
  await eventually(() => desk.view().journalProblem).toBeUndefined();
  const { events, unreadable } = await desk.journals.read(id);
  expect([events.at(-1), unreadable]).toMatchObject([{ type: "ended", why: "learner" }, []]);
  expect(await desk.journals.ids()).toHaveLength(2);
});
