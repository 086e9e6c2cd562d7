import { readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { execa } from "execa";
import { describe, expect, it } from "vitest";
import { notebookPython } from "../../../scripts/testing/python.mjs";
import { findOffers } from "../../../src/checks/offers";
import { gradingCode } from "../../../src/protocol/gradedCells";
import { needs } from "../../support/needs";
import { check, folder, project } from "./project";

needs("notebook-tools");

const cell = (cell_type, source, metadata = {}) => ({
  cell_type,
  source,
  metadata,
  ...(cell_type === "code" && { outputs: [], execution_count: null }),
});
const notebook = (...cells) =>
  JSON.stringify({
    cells,
    metadata: { kernelspec: { name: "python3", display_name: "Python 3", language: "python" } },
    nbformat: 4,
    nbformat_minor: 4,
  });
const PATH = [dirname(notebookPython), process.env.PATH].join(delimiter);
const python = (cwd, ...args) => execa(notebookPython, args, { cwd, env: { HOME: cwd, PATH } });

/** A learner's answer in the released notebook's cell that starts with `start`. */
function answering(root, start, answer?) {
  const cells = JSON.parse(readFileSync(join(root, "lab.ipynb"), "utf8")).cells.map((it) => ({
    isCode: it.cell_type === "code",
    text: [it.source].flat().join(""),
    metadata: it.metadata,
  }));
  const index = cells.findIndex(({ text }) => text.startsWith(start));
  const above = cells.slice(0, index).filter(({ isCode }) => isCode);
  const below = gradingCode(cells[index], cells.slice(index + 1));
  return {
    root,
    directory: root,
    path: "lab.ipynb",
    language: "python",
    task: "A task.",
    python: notebookPython,
    buffers: { "lab.ipynb": answer ?? cells[index].text },
    notebook: { prelude: above.map(({ text }) => text).join("\n"), below, graded: true },
  };
}

const halve = "def halve(n):\n    if n < 0: raise ValueError(n)\n    return n / 2";

it("runs the test cells of a notebook that nbgrader released", async () => {
  const marked = (grade_id, source, marks) =>
    cell("code", source, {
      nbgrader: {
        schema_version: 3,
        grade_id,
        grade: false,
        solution: false,
        locked: false,
        ...marks,
      },
    });
  const answer = (name) =>
    marked(name, `def ${name}(n):\n    ### BEGIN SOLUTION\n    pass\n    ### END SOLUTION`, {
      solution: true,
    });
  const tests = (id, source) => marked(id, source, { grade: true, points: 1 });
  const course = folder({
    "source/one/lab.ipynb": notebook(
      answer("halve"),
      cell("code", "odd = 7"),
      tests(
        "values",
        "from numpy.testing import assert_equal\nassert halve(8) == 4\nassert_equal(halve(odd), 3.5)",
      ),
      cell("markdown", "And for bad input:"),
      tests(
        "errors",
        "try:\n    halve(-2)\nexcept ValueError:\n    pass\nelse:\n    raise AssertionError('no error')",
      ),
      answer("triple"),
      tests("later", "assert triple(2) == 6"),
    ),
  });
  await python(
    course,
    "-m",
    "nbgrader",
    "generate_assignment",
    "one",
    "--CourseDirectory.course_id=c",
  );
  const root = join(course, "release", "one");
  expect(await check(answering(root, "def halve"))).toMatchObject({
    outcome: "failed",
    counts: { passed: 0, total: 3 },
  });
  expect(await check(answering(root, "def halve", halve))).toMatchObject({
    outcome: "passed",
    counts: { passed: 3, total: 3 },
  });
  expect(
    (await check(answering(root, "def halve", "def halve(n): return n // 2"))).failures,
  ).toMatchObject([{ input: "halve(odd)", actual: "3" }, { input: "halve(-2)" }]);
});

it("asks Otter about a notebook that it released", async () => {
  const raw = (text) => cell("raw", text);
  const course = folder({
    "lab.ipynb": notebook(
      raw("# ASSIGNMENT CONFIG\ngenerate: false\nexport_cell: false"),
      raw("# BEGIN QUESTION\nname: q1"),
      cell("markdown", "Write halve."),
      raw("# BEGIN SOLUTION"),
      cell("code", "def halve(n):\n    return n / 2 # SOLUTION"),
      raw("# END SOLUTION"),
      raw("# BEGIN TESTS"),
      cell("code", "assert halve(7) == 3.5"),
      raw("# END TESTS"),
      raw("# END QUESTION"),
    ),
  });
  await python(course, "-m", "otter", "assign", "--no-run-tests", "--no-pdfs", "lab.ipynb", "dist");
  const root = join(course, "dist", "student");
  expect(await check(answering(root, "def halve"))).toMatchObject({
    outcome: "failed",
    failures: [{ input: 'grader.check("q1")' }],
  });
  const right = answering(root, "def halve", halve);
  expect((await check(right)).outcome).toBe("passed");
  const unknown = { ...right.notebook, below: 'grader.check("q9")' };
  expect((await check({ ...right, notebook: unknown })).outcome).toBe("not-run");
  expect(await check({ ...right, python: undefined })).toMatchObject({
    outcome: "not-run",
    output: expect.stringContaining("imports otter"),
  });
});

it("shows a notebook's generated cases with no stray heading", async () => {
  needs("sandbox");
  const subject = project({ "lab.ipynb": halve }, { notebook: { prelude: "", below: undefined } });
  const [{ command }] = await findOffers(subject, { only: "generated" });
  expect(command).toMatch(/^python3 \.checks/);
});

describe("a program that draws", () => {
  const drawing = (code) =>
    project({ "a.py": code, "a.cases.yaml": "- output: drawn" }, { python: notebookPython });

  it("with matplotlib goes on past its plot", async () => {
    const code = "import matplotlib.pyplot as plt\nplt.plot([1])\nplt.show()\nprint('drawn')";
    expect((await check(drawing(code))).outcome).toBe("passed");
  });

  it("with pygame draws out of sight, and is not blamed for waiting to be closed", async () => {
    const start = "import pygame\npygame.init()\npygame.display.set_mode((9, 9))\n";
    const hidden = `${start}if pygame.display.get_driver() == 'dummy': print('drawn')`;
    expect((await check(drawing(hidden))).outcome).toBe("passed");
    const waits = `${start}while pygame.event.wait().type != pygame.QUIT: pass`;
    expect(await check(drawing(waits), { limits: { caseMs: 1000 } })).toMatchObject({
      outcome: "not-run",
      output: expect.stringContaining("opens a window"),
    });
  });
});
