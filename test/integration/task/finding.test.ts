import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { URI } from "vscode-uri";
import { findSetup } from "../../../src/engine/sessionSetup";
import { bestTask } from "../../../src/engine/task/bestTask";
import { documentLimits } from "../../../src/system/documentLimits";
import { folderWith, socratic } from "../../support/cli";
import { reply } from "../../support/decisions";
import { eventually } from "../../support/eventually";
import { modelThat, openEngine } from "../../support/openEngine";
import { lockedPdf, pdfWith } from "../../support/pdf";

const wanted = "Print the highest reading of the café's gauge.";
const readme = `# Lab\n\n## Setup\n\nInstall Python.\n\n## tides.py\n\n${wanted}\n\n## fares.py\n\nPrint a fare.\n`;
const stub = "def peak(xs):\n    pass\n";
const documented = 'def peak(xs):\n    """Return the largest of xs."""\n';
const course = (rest) => ({ "socratic.course.yaml": `version: 1\nname: Python\n${rest}\n` });

function best(files, name = "tides.py") {
  return bestIn(folderWith({ [name]: stub, ...files }), name);
}

async function bestIn(root, name) {
  const path = join(root, name);
  const setup = await findSetup({ uri: URI.file(path).toString(), language: "python", root });
  const text = readFileSync(path, "utf8");
  const { task, taskProblems = [] } = await bestTask({ ...setup.file, text }, setup);
  return { text: task, problems: taskProblems };
}

async function session(files, { text = stub, model = undefined as any, tabs = [] as any[] } = {}) {
  const root = folderWith({ "tides.py": text, ...files });
  const tutor = openEngine({ name: "tides.py", text, root });
  await tutor.use(model);
  await tutor.request("start", { place: tutor.place, tabs });
  await eventually(() => tutor.view().phase).not.toBe("inferring");
  return tutor;
}

describe("the best task for a file", () => {
  test.each([
    ["a README", { "README.md": readme }, "tides.py"],
    ["a README with no ending", { README: readme }, "tides.py"],
    ["a README in a parent folder", { "README.md": readme }, "week 1/a/tides.py"],
    [
      "UTF-16 with CRLF",
      { "readme.txt": Buffer.from(`\uFEFF${readme.replaceAll("\n", "\r\n")}`, "utf16le") },
      "tides.py",
    ],
    [
      "a .docs folder",
      { ".docs/instructions.md": wanted, "README.md": "All about our course." },
      "tides.py",
    ],
    ["a README above a package", { "README.md": wanted, "sea/__init__.py": "" }, "sea/tides.py"],
    [
      "the comment lines that the file opens with",
      { "tides.py": `#!/usr/bin/python\n# Name: a fare collector\n#\n# ${wanted}\n\n${stub}` },
      "tides.py",
    ],
    ["a judge's statement", { "problem_statement/problem.en.md": wanted }, "tides.py"],
    ["a README above src", { "README.md": wanted }, "src/main/java/Main.java"],
    [
      "a document with its number",
      { "ex1.md": "Print a fare, please.", "ex2.md": wanted },
      "problem2.py",
    ],
    [
      "a web page",
      {
        "lab.html": `<!DOCTYPE html><head><title>Python</title></head><h2>fares.py</h2><p>Print a fare.</p><h2>Sea</h2><p>Write <code>tides.py</code>. ${wanted.replace("é", "&eacute;")}</p><script>fare()</script>`,
      },
      "tides.py",
    ],
    [
      "a PDF",
      {
        "cs101.pdf": pdfWith(
          ["# Setup", "Install Python.", "# 1 Fares", "Print a fare."],
          ["# 2 The sea", wanted],
        ),
      },
      "ex2.py",
    ],
  ])("is found in %s", async (_where, files, name) => {
    const { text, problems } = await best(files, name);
    expect(text).toContain(wanted);
    expect(text).not.toMatch(/Python|fare|course/);
    expect(problems).toEqual([]);
  });

  test("keeps a web page's listings and names as they are", async () => {
    const page =
      "<p>Write high_tide, as <a href='a.html'>here</a>:</p><pre>if a &lt; b:\n    go()</pre>";
    expect((await best({ "task.html": page })).text).toBe(
      "Write high_tide, as here:\n\n```\nif a < b:\n    go()\n```",
    );
  });

  test("is its comment before all else, and its docstring before a README that ignores it", async () => {
    const commented = { "README.md": readme, "tides.py": "# @socratic-task Say hi." };
    expect((await best(commented)).text).toBe("Say hi.");
    const general = { "README.md": "Welcome to the whole course.", "tides.py": documented };
    expect((await best(general)).text).toBe("`peak`: Return the largest of xs.");
  });

  test.each([
    ["a solution", { "lab-solutions.md": readme, "tides_answers.pdf": pdfWith([wanted]) }],
    ["an ignored file", { "README.md": readme, ".gitignore": "*.md" }],
    ["a secret", { "secrets.md": readme }],
    [
      "data",
      { "tides.txt": "1.5 2.5 3.5 4.5 5.5 6.5", "requirements.txt": "pytest>=8.0.0 # must" },
    ],
    ["a title alone", { "README.md": "# tides-2026\n" }],
    [
      "other exercises",
      { "README.md": "## Exercise 1\nPrint a fare.\n## Exercise 2\nPrint a map." },
    ],
    [
      "another file, where the course forbids those",
      { "README.md": readme, ...course("privacy:\n  otherFiles: false") },
    ],
  ])("is never %s", async (_what, files) => {
    expect(await best(files)).toEqual({ text: undefined, problems: [] });
  });

  test.skipIf(process.platform === "win32")(
    "is never behind a link to a solution, or out of the project",
    async () => {
      const root = folderWith({ "tides.py": stub, "solutions/notes.md": readme });
      symlinkSync(join(root, "solutions", "notes.md"), join(root, "README.md"));
      symlinkSync(join(folderWith({ "a.md": readme }), "a.md"), join(root, "task.md"));
      expect((await bestIn(root, "tides.py")).text).toBeUndefined();
    },
  );

  test.each([
    ["looks like a scan", () => pdfWith([], ["2"])],
    ["is locked with a password", lockedPdf],
    ["is damaged", () => pdfWith([wanted]).subarray(0, 200)],
    ["has more than 50 pages", () => pdfWith(...Array.from({ length: 51 }, () => [wanted]))],
    ["is larger than 20 MB", () => Buffer.alloc(documentLimits.convertedBytes + 1)],
  ])("says that a PDF %s", async (cause, pdf) => {
    expect(await best({ "lab.pdf": pdf() })).toEqual({
      text: undefined,
      problems: [expect.stringMatching(new RegExp(`^lab.pdf .*${cause}.*type or paste`))],
    });
  });
});

test("socratic check prints the task that is found, and socratic task only a comment's", async () => {
  const cwd = folderWith({ "tides.py": stub, "README.md": readme, "lab.pdf": pdfWith([]) });
  const checked = await socratic(["check", "tides.py", "--json"], { cwd });
  expect(JSON.parse(checked.stdout)).toMatchObject({
    task: `## tides.py\n\n${wanted}`,
    taskProblems: [expect.stringContaining("looks like a scan")],
  });
  expect((await socratic(["task", "tides.py"], { cwd })).stdout.trim()).toBe('{"task":null}');
});

describe("a session", () => {
  test("sends and stores nothing of a document until it is confirmed", async () => {
    const model = await modelThat(() => ({ json: reply("I see.") }));
    const tutor = await session({ "README.md": readme }, { text: documented, model });
    const { taskOffers, proposal } = tutor.view();
    expect(taskOffers.map(({ origin }) => origin)).toEqual([
      "README.md, under “tides.py”",
      "the docstring of peak",
    ]);
    expect(await tutor.request("act", { kind: "nudge" })).toMatchObject({ code: "needs-task" });
    expect(model.requests).toEqual([]);
    expect(JSON.stringify(await tutor.journal())).not.toContain("gauge");

    await tutor.request("act", { kind: "set-task", text: proposal });
    await tutor.request("act", { kind: "reply", text: "Where do I begin?" });
    await eventually(() => model.requests.length).toBeGreaterThan(0);
    expect(JSON.parse(model.requests[0].input).task).toBe(`## tides.py\n\n${wanted}`);
    expect(tutor.view().taskOffers).toBeUndefined();
  });

  test("puts the model's suggestion before a doubtful document, which the model never sees", async () => {
    const model = await modelThat(() => ({ json: { task: "Find the peak.", note: null } }));
    const doubtful = { "README.md": "## Exercise 1\nPrint a fare.\n## Exercise 2\nPrint a map." };
    const { taskOffers } = (await session(doubtful, { model })).view();
    expect(taskOffers).toMatchObject([{ text: "Find the peak." }, { origin: "README.md" }]);
    expect(JSON.stringify(model.requests)).not.toContain("fare");
  });

  test("offers open tabs, saved elsewhere or not at all, unless the course forbids other files", async () => {
    const downloads = folderWith({ "sheet.md": readme, "answers.md": `${readme}Use max.` });
    const tabs = [
      ...["sheet.md", "answers.md"].map((name) => ({
        uri: URI.file(join(downloads, name)).toString(),
      })),
      { uri: "untitled:Untitled-1", text: "Write a tide table.\r\nKeep it short." },
    ];
    expect((await session({}, { tabs })).view().taskOffers).toMatchObject([
      { origin: "sheet.md, under “tides.py”" },
      { origin: "the tab Untitled-1", text: "Write a tide table.\nKeep it short." },
    ]);
    const closed = await session(course("privacy:\n  otherFiles: false"), {
      tabs,
      text: documented,
    });
    expect(closed.view().taskOffers).toMatchObject([{ origin: "the docstring of peak" }]);
  });

  test("makes its offer again after a reload, from the document as it now is", async () => {
    const first = await session({ "README.md": readme });
    const { id } = first.view();
    await first.engine.dispose();
    writeFileSync(join(first.root, "README.md"), "Print the lowest reading.");
    const second = openEngine({ name: "tides.py", text: stub, root: first.root, home: first.home });
    await second.request("restore", { id, place: second.place });
    await eventually(() => second.view().proposal).toBe("Print the lowest reading.");
  });
});

describe("a course's task", () => {
  const naming = (task) => course(`tasks:\n  - path: tides.py\n    task: ${task}`);

  test.each([
    ["README.md", { "README.md": readme }, readme.trim()],
    ["week 1/the sea.pdf", { "week 1/the sea.pdf": pdfWith([wanted]) }, wanted],
    ["Count the words in poem.txt", { "poem.txt": "Roses" }, "Count the words in poem.txt"],
  ])("may be %s", async (task, files, text) => {
    const { view } = await session({ ...naming(task), ...files });
    expect(view()).toMatchObject({ phase: "active", task: text, course: { problems: [] } });
  });

  test.each([
    [
      "week1/README.md",
      /^socratic.course.yaml, line 5: "task" names week1.README.md, which does not exist/,
    ],
    ["secrets.txt", /looks like it holds secrets/],
    ["scan.pdf", /scan.pdf has no text.*Tell your teacher/],
  ])("is a named mistake when it is %s", async (task, problem) => {
    const { view } = await session({
      ...naming(task),
      "secrets.txt": "abc",
      "scan.pdf": pdfWith([]),
    });
    expect(view().task).toBeUndefined();
    expect(view().course.problems).toEqual([expect.stringMatching(problem)]);
  });

  test("cannot leave the course's folder, as the open course file is told", async () => {
    const folder = join(folderWith({ "notes.md": wanted, "course/tides.py": "" }), "course");
    const text = naming("../notes.md")["socratic.course.yaml"];
    expect(await openEngine().request("courseMistakes", { text, folder })).toEqual([
      { line: 5, message: expect.stringContaining("is outside the course") },
    ]);
  });
});
