import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compactDiff } from "../../../src/tutor/text/compactDiff";
import { fingerprint } from "../../../src/tutor/text/fingerprint";
import { importCandidates } from "../../../src/tutor/text/imports";
import { followRange } from "../../../src/tutor/text/lineMap";
import { isMidStatement } from "../../../src/tutor/text/midStatement";
import { isSecretPath, maskSecrets } from "../../../src/tutor/text/secrets";

describe("revisions", () => {
  test.each([
    ["python", "x=1+2", "x = 1 + 2\n\n"],
    ["python", "if a:\n  b()\nc()", "if a:\n\tb()\n\n\nc()"],
    ["python", "f('a', 1)", 'f(\n    "a",\n    1,\n)'],
    ["python", "x = 1 #note", "x = 1  # note"],
    ["python", "x = a + \\\n  b", "x = a + b"],
    ["javascript", "if(a){b('x')}", 'if (a) {\n  b("x");\n}\n'],
    ["c", "int main(){return 0;}", "int main()\n{\n\treturn 0;\n}"],
    ["c", "int a[] = {1, 2};", "int a[] = {\n  1,\n  2,\n};"],
    ["go", "f(a, b)", "f(\n\ta,\n\tb,\n)"],
    [
      "go",
      "func f() (int, error) { return g(a, b) }",
      "func f() (int, error) {\n\treturn g(a, b)\n}",
    ],
    ["javascript", "if (a) b()\nfor (;;) c()", "if (a) b();\nfor (;;) c();"],
  ])("reformatting %s is no revision: %j", (language, before, after) => {
    expect(fingerprint(after, language)).toBe(fingerprint(before, language));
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
  ])("a change of meaning in %s is a revision: %j", (language, before, after) => {
    expect(fingerprint(after, language)).not.toBe(fingerprint(before, language));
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

describe("secrets", () => {
  // Put together here, so that no scanner takes this file for a leak.
  const body = "Zx81kQ0pLm4Tn7Vb2Rc9Wd5Ye3Uf6Ig0";
  const [capitals, keyKind] = ["ABCDEFGHIJKLMNOP", "RSA PRIVATE KEY"];
  test.each([
    [`client("sk-proj-${body}")`, body],
    [`# ghp_${body}`, body],
    [`id = "AKIA${capitals}"`, capitals],
    ['db_password = "hunter2"', "hunter2"],
    ['{"apiKey": "made-up-value"}', "made-up-value"],
    ['const token: string = "a1b2c3d4e5f6g7";', "a1b2c3d4e5f6g7"],
    ["export API_KEY=madeupvalue", "madeupvalue"],
    ["postgres://app:opensesame@localhost/db", "opensesame"],
    [`headers = "Bearer ${body.slice(0, 20)}"`, body.slice(0, 20)],
    [`blob = "${body}"`, body],
    [`-----BEGIN ${keyKind}-----\nabcd\n-----END ${keyKind}-----\nx = 1`, "abcd"],
    ['File "/home/someone/a.py", line 3', "someone"],
    ['DB_PASS = "madeUp1"', "madeUp1"],
    ['pw = "%madeUp1"', "madeUp1"],
    ['EMAIL_PASSWORD = "made up four words"', "four"],
    ['char password[] = "madeUp1";', "madeUp1"],
    ['#define WIFI_PASSWORD "madeUp1"', "madeUp1"],
    ['os.environ.get("DB_PASSWORD", "madeUp1")', "madeUp1"],
    ['props.setProperty("password", "madeUp1")', "madeUp1"],
    ['getConnection(url, "root", "madeUp1")', "madeUp1"],
    ['connect("host=db user=me password=made1Up")', "made1Up"],
    ['"Server=x;User Id=sa;Password=made1Up;"', "made1Up"],
    ["db.password=madeUp12", "madeUp12"],
    ['url = "/v1?api_key=a1b2c3d4e5f6"', "a1b2c3d4e5f6"],
    ['TOKEN = "madeupmadeupmadeupmadeup"', "madeup"],
  ])("masks %j and keeps the lines", (text, secret) => {
    const masked = maskSecrets(text);
    expect(masked).not.toContain(secret);
    expect(masked.split("\n")).toHaveLength(text.split("\n").length);
  });

  test.each([
    'password = input("Password: ")',
    'token = "NUMBER"',
    'print("Your password: "+entered+" is weak")',
    'input("Password: ").strip()=="abc"',
    'secret_word = "banana"',
    'key = "name"',
    'letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"',
    "def sk_count_the_vowels_in_text(a): pass",
    'API_KEY = os.environ["API_KEY"]',
    'password_prompt = "Enter your password"',
    'print("Password: %s" % typed)',
    'passed = "true"',
    'pass_mark = "sixty"',
    "login(password=password2)",
    "MAX_TOKENS=100000",
    '@app.route("/home/about")',
  ])("leaves ordinary code alone: %j", (code) => {
    expect(maskSecrets(code)).toBe(code);
  });

  test("knows secret files by name", () => {
    const paths = [
      ".env",
      "a/.env.local",
      "id_rsa",
      "tls.pem",
      "secrets.py",
      ".aws/config",
      "secret_santa.py",
      "keys.py",
    ];
    expect(paths.filter(isSecretPath)).toEqual(paths.slice(0, 6));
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
])("follows an import in %s: %j", (language, code, path) => {
  expect(importCandidates(code, language)).toContain(path);
});
