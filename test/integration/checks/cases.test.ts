import { describe, expect, it } from "vitest";
import { recogniseError } from "../../../src/tutor/runs/recogniseError";
import { needs } from "../../support/needs";
import { bestOffer, check, project, snapshot, typed } from "./project";

const cases = "- input: 2 2\n  output: 4\n- input: 400 31\n  output: 431\n";

const sums = {
  "sum.py": "a, b = map(int, input().split())\nprint(a + b)\n",
  "sum.js":
    'const [a, b] = require("fs").readFileSync(0, "utf8").split(" ").map(Number);\nconsole.log(a + b);\n',
  "sum.c":
    '#include <stdio.h>\nint main(void) { int a, b; scanf("%d %d", &a, &b);\nprintf("%d\\n", a + b); }\n',
  "sum.cpp":
    "#include <iostream>\nint main() { int a, b; std::cin >> a >> b;\nstd::cout << a + b; }\n",
  "Sum.java":
    "public class Sum { public static void main(String[] args) { var in = new java.util.Scanner(System.in);\nint a = in.nextInt(), b = in.nextInt(); System.out.println(a + b); } }\n",
  "sum.go":
    'package main; import "fmt"; func main() { var a, b int; fmt.Scan(&a, &b)\nfmt.Println(a + b) }\n',
  "sum.rs":
    'fn main() { let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap(); let v: Vec<i32> = s.split_whitespace().map(|w| w.parse().unwrap()).collect();\nlet (a, b) = (v[0], v[1]); println!("{}", a + b); }\n',
};

describe.each(Object.entries(sums))("cases for %s", (name, code) => {
  const path = `week 1/${name}`;
  const make = () => project({ [path]: code, [path.replace(/\.\w+$/, ".cases.yaml")]: cases });

  it("pass a right program and leave the project as it was", async () => {
    const subject = make();
    const before = snapshot(subject.root);
    expect(await check(subject)).toMatchObject({
      source: "cases",
      outcome: "passed",
      counts: { passed: 2, total: 2 },
      conclusive: true,
    });
    expect(snapshot(subject.root)).toEqual(before);
  });

  it("fail unsaved text that is wrong, and keep the expected output back", async () => {
    const result = await check(typed(make(), code.replace("a + b", "a * b")));
    expect(result.failures).toEqual([
      { id: "2", input: "400 31", inputKind: "stdin", actual: "12400" },
    ]);
    expect(result.shown).not.toContain("431");
    expect(result.secrets.expected).toEqual(["431"]);
  });

  it("report code that does not build, on its line", async () => {
    const result = await check(typed(make(), code.replace("a + b", "a + + * / b")));
    expect(result.outcome).toBe("build-failed");
    expect(result.output).not.toContain("socratic-checks");
    const line = code.split("\n").findIndex((text) => text.includes("a + b")) + 1;
    expect(recogniseError(result.output, [path])).toMatchObject({ kind: "syntax", path, line });
  });
});

const python = (code, text = cases) => project({ "sum.py": code, "sum.cases.yaml": text });

it("stops at the first endless loop", async () => {
  const result = await check(python("while True: pass"), { limits: { caseMs: 500 } });
  expect(result).toMatchObject({ outcome: "timeout", failures: [{ input: "2 2" }] });
});

it.each([
  ["waiting-for-input", "input()\ninput()"],
  ["output-limit", "while True: print('again')"],
  ["memory-limit", "import time\nheld = b'x' * 300_000_000\ntime.sleep(600)"],
])("reports %s", async (outcome, code) => {
  expect((await check(python(code), { limits: { memoryBytes: 100e6 } })).outcome).toBe(outcome);
});

it("notices a Java program that wants more input", async () => {
  const subject = project({
    "Sum.java": sums["Sum.java"],
    "Sum.cases.yaml": "- input: 1\n  output: 1",
  });
  expect((await check(subject)).outcome).toBe("waiting-for-input");
});

it("fails a crash after the right output, but not a bare exit status", async () => {
  const c = (end) =>
    project({
      "a.c": `#include <stdio.h>\nint main(void) { puts("4"); fflush(stdout); ${end} }`,
      "a.cases.json": '[{"output": 4}]',
    });
  expect((await check(c("return 3;"))).outcome).toBe("passed");
  expect(await check(c("*(volatile int *)0 = 1;"))).toMatchObject({
    outcome: "failed",
    failures: [{ actual: "Segmentation fault" }],
  });
});

it("shows an expected output only when the case says so", async () => {
  const result = await check(python("print(0)", `${cases}  hidden: false\n`));
  expect(result.failures.map((failure) => failure.expected)).toEqual([undefined, "431"]);
  expect(result.secrets.expected).toEqual(["4"]);
});

it("keeps case files, saved or open, out of the program's reach", async () => {
  const subject = python("import glob\nprint(glob.glob('../**/*.cases.*', recursive=True))");
  subject.buffers["sum.cases.yaml"] = '- output: "[]"';
  expect((await check(subject)).outcome).toBe("passed");
});

it("reads a UTF-16 case file with CRLF, and names the line of a mistake", async () => {
  const saved = (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le");
  expect((await check(python(sums["sum.py"], saved(cases)))).outcome).toBe("passed");
  expect(await check(python("", saved(cases.replace("output: 431", "outptu: 431"))))).toMatchObject(
    {
      outcome: "not-run",
      conclusive: false,
      output: expect.stringContaining("sum.cases.yaml, line 4"),
    },
  );
});

it("builds the sources behind a C file's headers, and no other program", async () => {
  needs("gcc");
  const subject = project({
    "main.c": '#include <stdio.h>\n#include "four.h"\nint main(void) { printf("%d", four()); }',
    "four.h": "int four(void);",
    "four.c": "int four(void) { return 4; }",
    "other.c": "int main(void) {}",
    "main.cases.yaml": "- output: 4",
  });
  expect((await bestOffer(subject)).command).toBe(
    "gcc -o .checks/program main.c four.c -lm && .checks/program",
  );
  expect((await check(subject)).outcome).toBe("passed");
});

it("runs a Java class in a package, with its neighbours", async () => {
  const subject = project({
    "src/app/Main.java":
      "package app;\npublic class Main { public static void main(String[] a) { System.out.print(Four.VALUE); } }",
    "src/app/Four.java": "package app;\nclass Four { static int VALUE = 4; }",
    "src/app/Main.cases.yml": "- output: 4",
  });
  expect((await check(subject)).outcome).toBe("passed");
});
