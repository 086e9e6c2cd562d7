import { describe, expect, it } from "vitest";
import { classifyMessage, recogniseError } from "../../../src/tutor/runs/recogniseError";

const traceback = (message, ...frames) =>
  [
    "Traceback (most recent call last):",
    ...frames.map(([file, line]) => `  File "${file}", line ${line}, in f\n    code()`),
    message,
  ].join("\n");

// Tools that cannot run everywhere, written in their formats. The others are run for real in
// test/integration/checks/runErrors.test.ts.
it.each([
  [
    "MSVC",
    "1>C:\\Lab\\SRC\\Main.c(12,5): error C2065: 'n': undeclared identifier",
    "src/main.c",
    "unknown-name",
    12,
  ],
  [
    "clang",
    "main.c:3:1: warning: unused variable\nmain.c:7:9: error: expected ';' after expression",
    "main.c",
    "syntax",
    7,
  ],
  [
    "MinGW",
    "C:\\my lab\\main.c:4:2: fatal error: stdoi.h: No such file or directory",
    "main.c",
    "import",
    4,
  ],
  [
    "Python on Windows",
    traceback("IndexError: x", ["c:\\lab\\src\\a.py", 5]),
    "src/a.py",
    "index",
    5,
  ],
  [
    "Node on Windows",
    "ReferenceError: n is not defined\n    at f (C:\\Program Files (x86)\\a.js:8:3)",
    "a.js",
    "unknown-name",
    8,
  ],
  [
    "IPython 7",
    "NameError      Traceback (most recent call last)\n<ipython-input-3-ab12> in <module>\n      1 x = 1\n----> 2 y\n\nNameError: name 'y' is not defined",
    "lab.ipynb",
    "unknown-name",
    2,
  ],
  [
    "older Rust",
    "thread 'main' panicked at 'attempt to divide by zero', src\\main.rs:4:5",
    "src/main.rs",
    "division",
    4,
  ],
  [
    "gcc in French",
    "a.c:2:7: attention: variable inutilisée [-Wunused-variable]\na.c:5:1: erreur : « n » non déclaré",
    "a.c",
    "unknown-name",
    5,
  ],
  [
    "gcc in Russian",
    "a.c:1:2: замечание: здесь\na.c:6:9: фатальная ошибка: что-то не так",
    "a.c",
    "other",
    6,
  ],
  ["gcc in Chinese", "a.cpp:8:3: 错误：‘n’未声明", "a.cpp", "unknown-name", 8],
  [
    "the C# compiler",
    "C:\\lab\\Shop.cs(7,9): error CS0103: The name 'n' does not exist in the current context",
    "Shop.cs",
    "unknown-name",
    7,
  ],
  [
    ".NET",
    "Unhandled exception. System.FormatException: Bad input.\n   at System.Int32.Parse(String s)\n   at Shop.Main() in /lab/Shop.cs:line 11",
    "Shop.cs",
    "value",
    11,
  ],
  [
    ".NET in German",
    "Unbehandelte Ausnahme: System.NullReferenceException: Kein Objekt.\n   bei Shop.Main(String[] args) in C:\\mein lab\\Shop.cs:Zeile 4.",
    "Shop.cs",
    "null",
    4,
  ],
  [
    "R, when a file is sourced",
    'Error in source("a.R") : a.R:3:5: unexpected symbol',
    "a.R",
    "syntax",
    3,
  ],
  ["Ruby", "a.rb:2:in `/': divided by 0 (ZeroDivisionError)", "a.rb", "division", 2],
  [
    "a traceback whose top was cut off",
    '…\n    f()\n  File "a.py", line 9, in f\n    1 / 0\nZeroDivisionError: division by zero',
    "a.py",
    "division",
    9,
  ],
])("reads %s", (_, output, path, kind, line) => {
  expect(recogniseError(output, [path])).toMatchObject({ kind, path, line });
});

it.each([
  [
    "R",
    'Error in total(xs) :\n  could not find function "total"\nExecution halted',
    "a.R",
    "unknown-name",
  ],
  [
    "a linker in German",
    "a.c:(.text+0x1b): undefinierter Verweis auf »pow«",
    "a.c",
    "unknown-name",
  ],
])("reads %s, which names no line", (_, output, path, kind) => {
  const error = recogniseError(output, [path]);
  expect([error.kind, error.line]).toEqual([kind, undefined]);
});

describe("the exit status", () => {
  it("tells of a crash that the shell does not name in English", () => {
    expect(recogniseError("Speicherzugriffsfehler", ["a.c"], 139).kind).toBe("memory");
  });

  it("of 0 excuses a traceback that was caught, but not what valgrind found", () => {
    expect(recogniseError(traceback("KeyError: 1", ["a.py", 1]), ["a.py"], 0)).toBeUndefined();
    const found = "==9== Invalid read of size 1\n==9==    at 0x1F: main (a.c:6)";
    expect(recogniseError(found, ["a.c"], 0).line).toBe(6);
  });
});

describe("the place", () => {
  const place = (paths, ...frames) => {
    const { path, line } = recogniseError(traceback("ValueError: x", ...frames), paths);
    return [path, line];
  };

  it("is the deepest frame in the session's files", () => {
    const frames = [
      ["main.py", 1],
      ["lib/util.py", 2],
      ["other.py", 3],
    ];
    expect(place(["main.py", "lib/util.py"], ...frames)).toEqual(["lib/util.py", 2]);
  });

  it("is never a library's file or a namesake", () => {
    expect(place(["random.py"], ["/usr/lib/python3.12/random.py", 300])).toEqual([
      undefined,
      undefined,
    ]);
    expect(place(["main.py"], ["domain.py", 3])).toEqual([undefined, undefined]);
    expect(place(["util.py"], ["util.py", 1], ["pkg/util.py", 2])).toEqual(["util.py", 1]);
  });

  it("stays in the cell that ran when the error is in another cell", () => {
    const output =
      "KeyError   Traceback (most recent call last)\nCell In[7], line 2\n----> 2 f()\n\nCell In[3], line 9, in f()\n----> 9 d[1]\n\nKeyError: 1";
    expect(recogniseError(output, ["lab.ipynb"])).toMatchObject({ kind: "key", line: 2 });
  });
});

describe("the signature", () => {
  const signature = (message, line = 1) =>
    recogniseError(traceback(message, ["a.py", line]), ["a.py"]).signature;

  it.each([
    ["KeyError: 'pear'", "KeyError: 3"],
    [
      "ValueError: invalid literal for int() with base 10: 'a'",
      "ValueError: invalid literal for int() with base 10: ''",
    ],
    ["IndexError: index 3 is out of bounds", "IndexError: index -12 is out of bounds"],
    [
      "NameError: name 'n' is not defined",
      "NameError: name 'n' is not defined. Did you mean: 'm'?",
    ],
  ])("survives a move and new values: %s", (first, second) => {
    expect(signature(first, 3)).toBe(signature(second, 8));
  });

  it("tells one missing name from another", () => {
    expect(signature("NameError: name 'a' is not defined")).not.toBe(
      signature("NameError: name 'b' is not defined"),
    );
  });
});

it.each([
  "",
  "Error: please enter a number",
  "ValueError is raised for bad input\n3 errors found",
  "main.c:3:5: warning: unused variable 'n'",
  "panic: a word in the dictionary",
  "Meet at 10:30:15",
  "main.c:3:5: Warnung: Variable wird nicht verwendet\nmain.c:3:5: Anmerkung: hier",
  "main.c:12: debug: n is 3",
  "Main.java:4: log: started",
])("sees no error in %j", (output) => {
  expect(recogniseError(output, ["main.c"])).toBeUndefined();
});

it("finds a compiler's first error above a flood of others", () => {
  const output = `a.c:2:1: error: 'n' undeclared\n${"a.c:9:1: error: expected ';'\n".repeat(20_000)}`;
  expect(recogniseError(output, ["a.c"]).line).toBe(2);
});

const diagnostics = {
  syntax: [
    '"(" was not closed',
    "';' expected.",
    'Syntax error, insert ";" to complete BlockStatements',
    "Expected to find ';'.",
    "expected ';', found 'EOF'",
    "Syntax Error: expected SEMICOLON",
  ],
  indentation: ["Expected indented block", "Unindent not expected", "Unexpected indentation"],
  "unknown-name": [
    '"total" is not defined',
    "Cannot find name 'totl'.",
    "totl cannot be resolved to a variable",
    "Use of undeclared identifier 'n'",
    "undefined: totl",
    "cannot find value `n` in this scope",
    "Undefined name 'totl'.",
  ],
  "unknown-member": [
    'Cannot access attribute "push" for class "list[int]"',
    "Property 'append' does not exist on type 'number[]'.",
    "The method size() is undefined for the type String",
    "No member named 'push' in 'std::vector<int>'",
    "s.Size undefined (type string has no field or method Size)",
    "The getter 'size' isn't defined for the type 'String'.",
  ],
  type: [
    "Type 'string' is not assignable to type 'number'.",
    "Type mismatch: cannot convert from String to int",
    "expected i32, found &str",
    "A value of type 'String' can't be assigned to a variable of type 'int'.",
    `Operator "+" not supported for types "Literal['a']" and "Literal[1]"`,
  ],
  arguments: [
    'Argument missing for parameter "b"',
    "Expected 2 arguments, but got 1.",
    "not enough arguments in call to add",
    "2 positional arguments expected by 'add', but 1 found.",
    "this function takes 2 arguments but 1 argument was supplied",
  ],
  "missing-return": [
    "missing return",
    "This method must return a result of type int",
    "Non-void function does not return a value",
    "The body might complete normally, causing 'null' to be returned, but the return type, 'int', is a potentially non-nullable type.",
  ],
  null: [
    '"upper" is not a known attribute of "None"',
    "'name' is possibly 'undefined'.",
    "The property 'length' can't be unconditionally accessed because the receiver can be 'null'.",
  ],
  import: [
    'Import "numpy" could not be resolved',
    "Cannot find module './a' or its corresponding type declarations.",
    "'stdoi.h' file not found",
    "Target of URI doesn't exist: 'a.dart'.",
  ],
  unused: [
    "'n' is declared but its value is never read.",
    '"os" imported and not used',
    "The value of the local variable 'n' isn't used.",
  ],
  ownership: ["cannot borrow `v` as mutable, as it is not declared as mutable"],
  other: ["Unreachable code detected.", ""],
};

it.each(Object.entries(diagnostics))("classifies editors' %s diagnostics", (kind, messages) => {
  expect(messages.filter((message) => classifyMessage(message) !== kind)).toEqual([]);
});
