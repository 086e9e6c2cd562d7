import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { record } from "../../../src/recording/record";
import { folderWith, socratic } from "../../support/cli";
import { needs } from "../../support/needs";
import { project, signal } from "../checks/project";
import { recorded } from "./recorded";

needs("python3");

const programs = {
  py: 'def greet(name):\n    text = "é " + name\n    print(text)\n    return len(text)\n',
  js: 'function greet(name) {\n  const text = "é " + name;\n  console.log(text);\n  return text.length;\n}\n',
};
const steps = (files, ...args: string[]) =>
  socratic(["steps", ...args], { cwd: folderWith(files) });

test.each(Object.entries(programs))(
  "a .%s file reads the same however it was saved",
  async (ending, code) => {
    const saved = [
      code,
      `\uFEFF${code.replaceAll("\n", "\r\n")}`,
      Buffer.from(`\uFEFF${code}`, "utf16le"),
    ];
    for (const content of saved) {
      const name = `my work/café.${ending}`;
      const result = await steps({ [name]: content }, name, "--call", "greet('Zoë')", "--json");
      expect(result.exitCode).toBe(0);
      expect(result.rows()).toMatchObject([
        {
          outcome: "finished",
          value: "5",
          error: null,
          output: "é Zoë\n",
          steps: [{ line: 2 }, { line: 3 }, { line: 4 }],
        },
      ]);
    }
  },
);

test("the table has what each line changed and printed, and an error is still exit status 0", async () => {
  const code = "n = int(input())\nprint(n, n)\nn = 1 / n\n";
  const result = await steps({ "a.py": code }, "a.py", "--input", "0");
  expect(result.exitCode).toBe(0);
  expect(result.stdout).toBe(`Step  Line  Code              What changed  Printed
   1     1  n = int(input())  n = 0
   2     2  print(n, n)                     0 0
   3     3  n = 1 / n

The program stopped with an error at line 3.
ZeroDivisionError: division by zero`);
});

test.each([[[]], [["--json"]]])("no escape code reaches the terminal, with %j", async (flags) => {
  const code = 'text = "\u001B[2J\u009B2J"\nprint(text + "shown")\nraise ValueError(text)\n';
  const { stdout } = await steps({ "a.py": code }, "a.py", ...flags);
  expect(stdout).toContain("shown");
  expect(stdout).not.toMatch(/[^\P{Cc}\n]/u);
});

test.each([
  [["none.py"], /there is no such file/],
  [["a.rb"], /cannot be recorded in ruby\. Use one of: python, javascript/],
  [["a.py", "--call", "greet("], /not a Python expression/],
  [["a.js", "--call", "1); (2"], /not a JavaScript expression/],
])("%j is wrong usage", async (args, message) => {
  const result = await steps(
    { "a.py": programs.py, "a.js": programs.js, "a.rb": "puts 1" },
    ...args,
  );
  expect(result).toMatchObject({ exitCode: 2, stdout: "", stderr: expect.stringMatching(message) });
});

test("a missing tool is named, with where to get it", async () => {
  vi.doMock("../../../src/system/findProgram", () => ({ findProgram: async () => undefined }));
  vi.resetModules();
  const withNoTools = await import("../../../src/recording/record");
  vi.doUnmock("../../../src/system/findProgram");
  expect(await withNoTools.record(project({ "a.py": "" }), {}, { signal })).toEqual({
    problem: expect.stringMatching(/^py\w* was not found.*python\.org/),
  });
});

test.each([
  ["a.py", "import os\nprint(1)\nos.kill(os.getpid(), 9)\n"],
  ["a.js", 'console.log(1);\nprocess.kill(process.pid, "SIGKILL");\n'],
])("a killed recorder of %s says so, and is not taken for a finished run", async (name, code) => {
  needs("unix");
  expect(await record(project({ [name]: code }), {}, { signal })).toEqual({
    problem: expect.stringContaining("ended from outside"),
  });
});

test.each([
  ["return n", "2 (from line 3)"],
  ["print(n)", "2⏎None (from line 2 and line 3)"],
])("output in the row of a call's last line says where it is from: %s", async (last, cell) => {
  const { stdout } = await steps({ "a.py": `def same(n):\n    ${last}\nprint(same(2))\n` }, "a.py");
  expect(stdout).toContain(cell);
});

test("a recording can be cancelled", async () => {
  const subject = project({ "a.py": "while True: pass" });
  const result = await record(subject, {}, { signal: AbortSignal.timeout(500) });
  expect(result).toEqual({ problem: "The recording was cancelled." });
});

test("in the sandbox, the program cannot write outside the copy", async () => {
  needs("sandbox");
  const outside = join(folderWith(), "note.txt");
  const recording = await recorded({ "a.py": `open(${JSON.stringify(outside)}, "w")` });
  expect(recording.outcome).toBe("raised");
  expect(existsSync(outside)).toBe(false);
});
