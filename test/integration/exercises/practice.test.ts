import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test, vi } from "vitest";
import { listing } from "../../../src/learning/practice/item";
import { partsOf } from "../../../src/learning/practice/template";
import { storedSeeds } from "../../../src/learning/practice/variant";
import { folderWith } from "../../support/cli";
import { needs } from "../../support/needs";
import { openEngine } from "../../support/openEngine";
import { storedItems } from "../../support/practice";

const unsure = { kind: "unsure" };

async function learner(settings = {}) {
  const engine = openEngine();
  await engine.use(undefined, settings);
  const ask = (wish = {}) => engine.request("practiceQuestion", wish);
  const reply = ({ id }, given) => engine.request("practiceReply", { id, reply: given });
  return { ...engine, ask, reply };
}

/** Java has one template on files, so each question is the next variant of it. */
async function programsOnJavaFiles(count: number): Promise<string[]> {
  const { ask, reply } = await learner();
  const programs: string[] = [];
  while (programs.length < count) {
    const question = await ask({ language: "java", concept: "files" });
    programs.push(question.program);
    const { facts } = await reply(question, unsure);
    expect(facts[0].text).toBe([...question.program.matchAll(/out\.println\("(.*)"/g)].at(-1)[1]);
  }
  return programs;
}

test("where the language is installed, the data is new after the stored variants", async () => {
  needs("javac");
  expect(new Set(await programsOnJavaFiles(storedSeeds + 1)).size).toBe(storedSeeds + 1);
});

test("where it is not, the stored variants come round again", async () => {
  vi.stubEnv("PATH", folderWith());
  const programs = await programsOnJavaFiles(storedSeeds + 1).finally(vi.unstubAllEnvs);
  expect(programs.at(-1)).toBe(programs[0]);
});

test("a wrong order is run, and the answer is evidence once", async () => {
  needs("python3");
  const { ask, reply, request } = await learner();
  let question = await ask({ concept: "modules" });
  while (question.form.kind !== "order") {
    await reply(question, unsure);
    question = await ask({ concept: "modules" });
  }
  expect(await reply(question, { kind: "order", lines: [0] })).toMatchObject({ code: "bad-input" });
  const asGiven = { kind: "order", lines: [0, 1, 2, 3] };
  const [feedback, second] = await Promise.all([
    reply(question, asGiven),
    reply(question, asGiven),
  ]);
  expect(feedback).toMatchObject({
    right: false,
    facts: [{ label: "In your order" }, { label: "An order that works" }],
    page: { body: expect.stringContaining("import") },
  });
  expect(second).toMatchObject({ code: "no-question" });
  const { concepts } = await request("progress");
  expect(concepts.find(({ id }) => id === "modules").evidence[0]).toMatchObject({
    kind: "practice-missed",
  });
});

test("a concept leads to a language that has it, which is then kept", async () => {
  const { ask, reply, home } = await learner();
  expect(await ask()).toMatchObject({ language: "python" });
  await reply(await ask({ concept: "pointers" }), unsure);
  expect(await ask()).toMatchObject({ language: "c" });
  expect((await ask({ concept: "pointers", language: "python" })).message).toContain(
    "“Pointers” in Python",
  );
  rmSync(join(home, "journals"), { recursive: true });
  expect(await ask()).toMatchObject({ language: "python" });
});

test("with the journal off nothing is written, and the questions still move on", async () => {
  const { ask, reply, home } = await learner({ journal: false });
  const first = await ask();
  await reply(first, unsure);
  expect((await ask()).program).not.toBe(first.program);
  const folder = join(home, "journals");
  expect(existsSync(folder) ? readdirSync(folder) : []).toEqual([]);
});

test("nothing is asked or explained while a task is open", async () => {
  const { ask, reply, request, place } = await learner();
  const question = await ask();
  await request("start", { place });
  for (const refusal of [await ask(), await reply(question, unsure)])
    expect(refusal.message).toContain("until your task is over");
});

const imports = {
  java: "import java.io.*;\nimport java.util.*;\nclass Main {\n",
  c: "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n",
};

// Running many in one process must not change what any of them does.
test.each([
  ["python/files.twice", "python3", "python3 main.py"],
  ["python/input", "python3", "python3 main.py"],
  ["python/unbound-local", "python3", "python3 main.py"],
  ["javascript/const-assignment", undefined, "node main.cjs"],
  ["javascript/log-vs-return", undefined, "node main.cjs"],
  ["java/scope", "javac", "java Main.java"],
  ["c/scope", "gcc", "gcc main.c -o main && ./main"],
])("%s, as it is shown, does the same when run alone", async (id, tool: any, command) => {
  if (tool) needs(tool);
  const language: any = id.split("/")[0];
  const { variant, key } = (await storedItems([language])).findLast((it) => it.template.id === id)!;
  const source = `${imports[language] ?? ""}${listing(variant.snippet, language)}\n${language === "java" ? "}" : ""}`;
  const cwd = folderWith({ [/\w+\.\w+/.exec(command)![0]]: source });
  const { stdout, stderr } = await execa(command, {
    shell: true,
    cwd,
    input: variant.snippet.input,
    reject: false,
  });
  const { printed, error } = partsOf(key[0]);
  expect(stdout).toBe(printed);
  expect(stderr).toMatch(error ?? /^$/);
});
