import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compactDiff } from "../../../src/tutor/source/compactDiff";
import { revisionKey } from "../../../src/tutor/source/revisionKey";
import { importCandidates } from "../../../src/tutor/source/imports";
import { followRange } from "../../../src/tutor/source/lineMap";
import { isMidStatement } from "../../../src/tutor/source/midStatement";

describe("revisions", () => {
  test.each([
    ["python", "x=1+2", "x = 1 + 2\n\n"],
    ["python", "if a :  \n  b( 1,2 )\nc()", "\nif a:\n  b(1, 2)\n  \n\nc()"],
    ["python", "x = 1 # it's  ", "x = 1  # it's"],
    [
      "python",
      'def f():\n  """Doc."""\n  return f"{a}"',
      'def f( ):\n  """Doc."""\n\n  return  f"{a}" ',
    ],
    ["javascript", "if(a){b('x')}", "if (a) { b('x') }\n"],
    ["java", "if (a) {\nb();\n}", "if (a) {\n    b();\n}"],
    ["javascript", "a = b / 2 \nc=1", "a = b / 2\n\nc = 1"],
    ["c", "#include <a.h>\nint main(){return 0;}", "#include <a.h> \n\nint main() { return 0; }"],
    ["python", 'print("open\nx=1', 'print("open \n\nx = 1'],
    ["css", "a {\n  top: 0; \n}", "a {\n\n  top: 0;\n}\n"],
    ["shellscript", "x=1 \necho $x", "x=1\n\necho $x\n"],
  ])("reformatting %s is no revision: %j", (language, before, after) => {
    expect(revisionKey(after, language)).toBe(revisionKey(before, language));
  });

  test.each([
    ["python", "for x in y:\n    a()\n    return b", "for x in y:\n    a()\nreturn b"],
    ["python", "if a:\n    b()\n    c()", "if a:\n    b()\n  c()"],
    ["python", "print('a b')", "print('a  b')"],
    ["python", "x = (1)", "x = (1,)"],
    ["python", "a\nb", "a b"],
    ["javascript", "while (a);\n{ b() }", "while (a)\n{ b() }"],
    ["c", "x = 1", "x = 1;"],
    ["c", "a = b == c;", "a = b = = c;"],
    ["c", "putchar('a');", 'putchar("a");'],
    ["c", "// a\nb();", "// a b();"],
    ["shellscript", "x = 1", "x=1"],
    ["python", "x =\u00a01", "x = 1"],
    ["python", 'print("""a\nb""")', 'print("""a b""")'],
    ["javascript", "return\n1", "return 1"],
    ["yaml", "a:\n  b: 1", "a:\nb: 1"],
    ["plaintext", "if a:\n  b", "if a:\nb"],
    ["javascript", "if (a) {\n} else if (b);\n{ f() }", "if (a) {\n} else if (b)\n{ f() }"],
    ["javascript", "if (a) f()\nelse; g()", "if (a) f()\nelse g()"],
    ["javascript", "a = b\n[1].map(f)", "a = b;\n[1].map(f)"],
    ["javascript", "a == = b", "a === b"],
    ["go", "func f()\n{\n}", "func f() {\n}"],
    ["go", "}\nelse {", "} else {"],
    ["go", "f(\na,\nb\n)", "f(\na,\nb,\n)"],
    ["go", "if v := f() v > 0 {", "if v := f(); v > 0 {"],
    ["c", "f(a, b,);", "f(a, b);"],
    ["c", "#include <a.h> int x;", "#include <a.h>\nint x;"],
    ["json", '{"a":1,}', '{"a":1}'],
    ["sql", "create table t(a int,)", "create table t(a int)"],
    ["python", "if x:\n\ta=1\n    b=2", "if x:\n    a=1\n    b=2"],
    ["makefile", "a:\n    cc", "a:\n\tcc"],
    ["css", "p.note {}", "p .note {}"],
    ["css", "a { top: calc(1px+2px) }", "a { top: calc(1px + 2px) }"],
    ["javascript", "t.split(/; /)", "t.split(/;/)"],
    ["javascript", "t.match(/a  b/)", "t.match(/a b/)"],
    ["javascript", "let p = 1 let q = 2", "let p = 1; let q = 2"],
    ["javascript", "`${a ? `x, y` : b}`", "`${a ? `x,y` : b}`"],
    ["javascript", "`\\`a, b`", "`\\`a,b`"],
    ["javascript", "<p>\na, b\n</p>", "<p>\na,b\n</p>"],
    ["c", "#define TWICE (n) n+n", "#define TWICE(n) n+n"],
    ["c", "a = b - -c;", "a = b --c;"],
    ["cpp", 's = R"(\na\n\nb)";', 's = R"(\na\nb)";'],
    ["csharp", 'f(@"a\\", "b, c", @"d\\");', 'f(@"a\\", "b,c", @"d\\");'],
    ["rust", 'print!("a\nb, c");', 'print!("a\nb,c");'],
    ["java", 's = """\n  a\nb""";', 's = """\na\nb""";'],
    ["javascript", "s = `\n  a`", "s = `\na`"],
    ["r", "n < -2", "n <- 2"],
    ["go", "n := p\n+ q", "n := p +\nq"],
    ["kotlin", "val n = p\n+ q", "val n = p +\nq"],
    ["swift", "a -b", "a - b"],
    ["ruby", "puts -x", "puts - x"],
    ["ruby", "puts <<~END\na\n\nb\nEND", "puts <<~END\na\nb\nEND"],
    ["python", "row[1,]", "row[1]"],
    ["python", "x = 1e -5", "x = 1e-5"],
    ["python", "x = 1e- 5", "x = 1e-5"],
    ["python", 'f "{a}"', 'f"{a}"'],
    ["python", 'f"{", ".join(a)}"', 'f"{",".join(a)}"'],
    ["python", "x = a + \\ \n  b", "x = a + \\\n  b"],
    ["python", 'print("""a \n\nb""")', 'print("""a\nb""")'],
    ["markdown", "a\n\nb", "a\nb"],
  ])("a change of meaning in %s is a revision: %j", (language, before, after) => {
    expect(revisionKey(after, language)).not.toBe(revisionKey(before, language));
  });

  test("a statement is unfinished while it is open or ends in an operator", () => {
    const lines = [
      "total +=",
      "print(a,",
      'name = "Ad',
      "if",
      "total += 1",
      "if a:",
      "for (;;) {",
      "",
    ];
    expect(lines.filter((line) => isMidStatement(line, "python"))).toEqual(lines.slice(0, 4));
  });
});

describe("following lines", () => {
  const before = "a = 1\nb = 2\nc = 3\n";
  test.each([
    [
      "lines added above",
      "x\ny\na = 1\nb = 2\nc = 3\n",
      { range: { start: 4, end: 4 }, changed: false },
    ],
    [
      "edits on both sides",
      "a = 9\nb = 2\nc = 9\n",
      { range: { start: 2, end: 2 }, changed: false },
    ],
    [
      "the line edited",
      "a = 1\nnew\nb = 22\nc = 3\n",
      { range: { start: 3, end: 3 }, changed: true },
    ],
    [
      "the line indented",
      "a = 1\n  b = 2\nc = 3\n",
      { range: { start: 2, end: 2 }, changed: true },
    ],
    ["the line deleted", "a = 1\nc = 3\n", undefined],
  ])("with %s", (_name, after, expected) => {
    expect(followRange(before, after, { start: 2, end: 2 })).toEqual(expected);
  });

  test("the compact diff gives the previous code back", () => {
    const text = fc.array(fc.constantFrom("a", "b", "c", "", "-x", "+y"), {
      minLength: 1,
      maxLength: 12,
    });
    fc.assert(
      fc.property(text, text, (old, current) => {
        const lines = [...current];
        const hunks = compactDiff(old.join("\n"), current.join("\n")).text.split(/^@@ /m).slice(1);
        for (const hunk of hunks.toReversed()) {
          const [header, ...body] = hunk.split("\n");
          const [, at, count] = /\+(\d+),(\d+)/.exec(header).map(Number);
          lines.splice(
            at - 1,
            count,
            ...body.filter((line) => line[0] === "-").map((line) => line.slice(1)),
          );
        }
        expect(lines).toEqual(old);
      }),
      { seed: 2, numRuns: 500 },
    );
  });
});

test.each([
  ["python", "import os, util as u", "util.py"],
  ["python", "from shapes import circle", "shapes/circle.py"],
  ["python", "from ..lib import x", "../lib.py"],
  ["javascript", 'const u = require("./util");', "./util.js"],
  ["typescript", 'import { a } from "./a.js";', "./a.ts"],
  ["c", '#include "list.h"', "list.c"],
  ["java", "Stack s = new Stack();", "Stack.java"],
  ["rust", "mod shapes;", "shapes.rs"],
  [
    "python",
    "from shapes import (\n  circle,  # round (mostly)\n  square as s,\n)",
    "shapes/square.py",
  ],
  ["python", "from shapes import circle, \\\n  square", "shapes/square.py"],
  ["javascript", 'f("//"); import {\n  a, // one\n} from "./a.js";', "./a.js"],
  ["dart", "import 'cart.dart';", "cart.dart"],
  ["ruby", "require_relative 'cart'", "cart.rb"],
])("follows an import in %s: %j", (language, code, path) => {
  expect(importCandidates(code, language)).toContain(path);
});

test.each([
  ["java", "// See Answers for more\n/* Helper (old) */"],
  ["java", 'print("Game over"); s = """\n  Model answer\n""";'],
  ["javascript", '// import a from "./a.js"\n/*\nrequire("./b")\n*/'],
  ["javascript", "log(\"import a from './a.js'\", `\nrequire('./b')`)"],
  ["python", '"""\nimport answers\nfrom key import all\n"""\n# import old'],
  ["c", '/*\n#include "old.h"\n*/'],
  ["rust", "/*\nmod old;\n*/"],
  ["ruby", "=begin\nrequire_relative 'old'\n=end"],
])("takes no import from a comment or a string in %s: %j", (language, code) => {
  expect(importCandidates(code, language)).toEqual([]);
});
