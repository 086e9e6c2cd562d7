import { execa } from "execa";
import { describe, expect, it } from "vitest";
import { plainOutput } from "../../../src/tutor/runs/cleanOutput";
import { recogniseError } from "../../../src/tutor/runs/recogniseError";
import { needs, needsToRun } from "../../support/needs";
import { folder } from "./project";

/** Runs real tools on a file in a subfolder. The line that holds `HERE` is the one to be named. */
async function recognise(name, command, code) {
  needs("unix");
  needsToRun(name);
  if (command.includes("pytest")) needs("pytest");
  if (command.includes("valgrind")) needs("valgrind");
  if (command.includes("IPython")) needs("ipython");
  const path = `week 1/${name}`;
  const root = folder({ [path]: code });
  const { all } = await execa("bash", ["-c", `cd "week 1"; ${command}; true`], {
    cwd: root,
    all: true,
    stdin: "ignore",
    env: { IPYTHONDIR: root, RUST_BACKTRACE: "1" },
  });
  const line = code.split("\n").findIndex((text) => text.includes("HERE")) + 1;
  const error = recogniseError(plainOutput(all, root), [path]);
  return { error, all, place: line > 0 ? { path, line } : {} };
}

const c = (body) =>
  `#include <assert.h>\n#include <stdio.h>\n#include <stdlib.h>\nint main(void) {\n${body}\nreturn 0;\n}`;
const cpp = (body) => `#include <vector>\nint main() {\n${body}\n}`;
const java = (body) =>
  `public class Main {\nstatic int one(int n) { return n; }\npublic static void main(String[] a) {\n${body}\n}\n}`;
const go = (body) => `package main\nfunc main() {\n${body}\n}`;
const rust = (body) => `fn main() {\n${body}\n}`;

const tools = [
  {
    name: "a.py",
    command: "python3 a.py",
    rows: [
      ["syntax", "x = 1\nif x # HERE\n    pass"],
      ["indentation", "if 1:\npass # HERE"],
      ["unknown-name", "def f():\n    return totl # HERE\nf()"],
      ["null", "x = None\nx.append(1) # HERE"],
      ["unknown-member", "\n[].push(1) # HERE"],
      ["arguments", "def f(a): pass\nf() # HERE"],
      ["type", "\n'a' + 1 # HERE"],
      ["key", "try:\n    1 / 0\nexcept Exception:\n    {}['index out of range'] # HERE"],
      ["value", "import json\njson.loads('{') # HERE"],
      ["recursion", "def f():\n    f() # HERE\nf()"],
      ["import", "\nimport no_such_module # HERE"],
      ["other", "class Empty(Exception): pass\nraise Empty('queue') # HERE"],
    ],
  },
  {
    name: "a.ipynb",
    command: 'python3 -m IPython --colors=linux -c "$(cat a.ipynb)"',
    rows: [
      ["index", "def f(xs):\n    return xs[3] # HERE\nf([])"],
      ["value", "import json\n\njson.loads('{') # HERE"],
      ["syntax", "x = 1\nx = = 2 # HERE"],
    ],
  },
  ...["long", "short", "line"].map((style) => ({
    name: "a.py",
    command: `python3 -m pytest --color=yes --tb=${style} a.py`,
    rows: [["division", "def f():\n    return 1 / 0 # HERE\ndef test_f():\n    assert f() == 1"]],
  })),
  {
    name: "a.py",
    command: "python3 -m doctest a.py",
    rows: [
      ["key", 'def f():\n    """\n    >>> f()\n    1\n    """\n    return {}[0] # HERE'],
      ["assertion", 'def f():\n    """\n    >>> f() # HERE\n    1\n    """\n    return 2'],
    ],
  },
  {
    name: "Main.java",
    command:
      "javac -J-Duser.language=ja -J-Dfile.encoding=UTF-8 -J-Dstderr.encoding=UTF-8 -Xlint Main.java",
    rows: [["unknown-name", java("int n = 1 / 0;\none(totl); // HERE")]],
  },
  {
    name: "a.c",
    command: "gcc -Wall a.c && ./a.out",
    rows: [
      ["memory", c('int idle, n = 0;\nsscanf("4", "%d", n); // HERE')],
      ["memory", c('int idle; printf("%d", 1L);\n*(volatile int *)0 = 1;')],
    ],
  },
  {
    name: "a.c",
    command: "gcc -g a.c && valgrind ./a.out",
    rows: [["memory", c("char *p = malloc(2);\nfree(p);\np[0] = 1; // HERE")]],
  },
  {
    name: "a.js",
    command: "node a.js",
    rows: [
      ["syntax", "let a = 1;\nlet b = ); // HERE"],
      ["unknown-name", "function f() {\n  return totl; // HERE\n}\n[1].map(f);"],
      ["null", "let a;\na.length; // HERE"],
      ["unknown-member", "let a = [];\na.append(1); // HERE"],
      ["import", "\nrequire('no-such-module'); // HERE"],
      ["assertion", "\nrequire('assert').deepStrictEqual([1], [2]); // HERE"],
    ],
  },
  { name: "a.mjs", command: "node a.mjs", rows: [["type", "const a = 1;\na = 2; // HERE"]] },
  {
    name: "Main.java",
    command: "javac Main.java && java Main",
    rows: [
      ["syntax", java("int n = 1 // HERE")],
      ["unknown-name", java("one(totl); // HERE\none(more);")],
      ["type", java('int n = "1"; // HERE')],
      ["arguments", java("one(); // HERE")],
      ["index", java("new java.util.ArrayList<String>().get(2); // HERE")],
      [
        "null",
        java(
          "try {\nString s = null; s.length(); // HERE\n} catch (Exception e) { throw new RuntimeException(e); }",
        ),
      ],
    ],
  },
  {
    name: "a.c",
    command: "gcc -fdiagnostics-color=always a.c && ./a.out",
    rows: [
      ["syntax", c("int n = ; // HERE")],
      ["unknown-name", c("totl = 1; // HERE\nmore = 2;")],
      ["unknown-name", c("int absent(void); absent();")],
      ["arguments", c("puts(); // HERE")],
      ["memory", c("*(volatile int *)0 = 1;")],
      ["division", c("volatile int zero = 0, n = 7; return n / zero;")],
      ["assertion", c("assert(1 == 2); // HERE")],
    ],
  },
  {
    name: "a.c",
    command: 'gcc -g -fsanitize=address "$PWD/a.c" && ./a.out',
    rows: [
      ["index", c("int *p = malloc(4);\np[1] = 1; // HERE")],
      ["memory", c("char *p = malloc(4); free(p);\nfree(p); // HERE")],
    ],
  },
  {
    name: "a.c",
    command: "gcc -fsanitize=undefined a.c && ./a.out",
    rows: [["value", c("volatile int n = 2147483647;\nn += 1; // HERE")]],
  },
  {
    name: "a.cpp",
    command: "g++ a.cpp && ./a.out",
    rows: [
      ["unknown-member", cpp("std::vector<int> v;\nv.push(1); // HERE")],
      ["index", cpp("std::vector<int>().at(2);")],
    ],
  },
  {
    name: "a.go",
    command: "go run a.go",
    rows: [
      ["unused", go("n := 1 // HERE")],
      ["unknown-name", go("println(totl) // HERE")],
      ["type", go('var n int = "1" // HERE\nprintln(n)')],
      ["index", go("xs := []int{}\nprintln(xs[2]) // HERE")],
      ["null", go("var m map[int]int\nm[1] = 1 // HERE")],
    ],
  },
  {
    name: "a.rs",
    command: "rustc -g a.rs && ./a",
    rows: [
      ["ownership", rust("let s = String::new(); drop(s);\ndrop(s); // HERE")],
      ["type", rust('let n: i32 = "1"; // HERE')],
      ["unknown-name", rust("drop(totl); // HERE")],
      ["index", rust("let unused = 1; let v = vec![1];\nv[2]; // HERE")],
      ["null", rust("let n: Option<i32> = None;\nn.unwrap(); // HERE")],
    ],
  },
];

describe.each(tools)("$command", ({ name, command, rows }) => {
  it.each(rows)("%s (%#)", async (kind, code) => {
    const { error, all, place } = await recognise(name, command, code);
    expect({ kind: error?.kind, path: error?.path, line: error?.line }, all).toEqual({
      kind,
      ...place,
    });
  });
});
