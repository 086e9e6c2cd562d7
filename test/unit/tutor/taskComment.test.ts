import fc from "fast-check";
import { expect, test } from "vitest";
import { findTaskComments, taskCommentAt } from "../../../src/tutor/source/taskComment";

const task = "Count the vowels";

test.each([
  "# @socratic-task Count the vowels\nx = 1",
  "#@socratic-task: Count the vowels",
  "# @SOCRATIC-TASK : Count the vowels",
  "# @Socratic-Task - Count the vowels",
  "# @socratic-task\n# Count the vowels\n\n# another comment",
  "# @socratic-task\n\n# Count the vowels\nx = 1",
  '# @socratic-task\n"""Count the vowels"""',
  "# @socratic-task Count the vowels\n# Test cases\nassert f() == 1",
  "##########\n# @socratic-task Count the vowels\n##########",
  "#=====\n# @socratic-task Count the vowels\n#=====\nx = 1",
  "#=====\n# @socratic-task Count the vowels\nx = 1\n#===== main =====#",
  "Dim n As Integer ' @socratic-task Count the vowels",
  "n = 0 ! @socratic-task Count the vowels",
  "--[==[ @socratic-task\nCount the vowels ]==]",
  "@* @socratic-task Count the vowels *@",
  "{{!-- @socratic-task Count the vowels --}}",
  "#= @socratic-task\nCount the vowels =#",
  "x = 1  # @socratic-task Count the vowels",
  "# Exercise 1 - @socratic-task: Count the vowels",
  "# @socratic-task Count the vowels\n# %%\n# the next cell",
  "// @socratic-task Count the vowels\n#include <stdio.h>",
  "/// @socratic-task:\n/// Count the vowels\nfn main() {}",
  "//! @socratic-task Count the vowels",
  "/* @socratic-task Count the vowels */ int x;",
  "/** @socratic-task Count the vowels **/",
  "/**\n * @socratic-task\n * Count the vowels\n * @param text the text\n */",
  "/*\n@socratic-task:\nCount the vowels\n*/\nint x;",
  "/* @socratic-task */\n/* Count the vowels */",
  '"""@socratic-task Count the vowels"""',
  'def f():\n    """\n    @socratic-task\n    Count the vowels\n    """\n    pass',
  'def f():\n    """Does a thing.\n\n    @socratic-task: Count the vowels\n    """',
  "'''\n@socratic-task Count the vowels\n'''",
  '"""A module."""\n# @socratic-task Count the vowels\ndef f():\n    """Doc."""',
  "-- @socratic-task Count the vowels\nSELECT 1;",
  "--[[ @socratic-task\nCount the vowels ]]",
  "{- @socratic-task Count the vowels -}",
  "(* @socratic-task Count the vowels *)",
  "{ @socratic-task Count the vowels }",
  "<!-- @socratic-task Count the vowels -->",
  "<!--\n  @socratic-task\n  Count the vowels\n-->\n<p>",
  "<?php // @socratic-task Count the vowels",
  ";; @socratic-task Count the vowels\n(define x 1)",
  "% @socratic-task Count the vowels",
  "' @socratic-task Count the vowels",
  "REM @socratic-task Count the vowels",
  "! @socratic-task Count the vowels",
  "=begin\n@socratic-task\nCount the vowels\n=end",
  "<# @socratic-task Count the vowels #>",
  "\uFEFF#\t@socratic-task\r\n#\tCount the vowels\r\nx = 1\r\n",
])("finds the task in %j", (source) => {
  expect(taskCommentAt(source)?.text).toBe(task);
});

test.each([
  "x = 1",
  "# @socratic-task\nx = 1",
  "# @socratic-tasks Count the vowels",
  'print("@socratic-task Count the vowels")',
  'marker = "# @socratic-task Count the vowels"',
  '"@socratic-task Count the vowels",',
  "marker = ' @socratic-task Count the vowels'",
])("finds no task in %j", (source) => {
  expect(taskCommentAt(source)).toBeUndefined();
});

test("keeps a task's lines, paragraphs and accents", () => {
  const source = "# @socratic-task Compte les voyelles.\n#\n# Règles :\n#   - é compte\nx = 1";
  expect(taskCommentAt(source)?.text).toBe("Compte les voyelles.\n\nRègles :\n  - é compte");
});

test.each([
  ["#", "def count(text):\n    # look at each letter in turn\n    n = 0\n\n    return n"],
  ["#", "\ntotal = 0"],
  ["#", 'name = input("What is your name? ")\nprint(name)  # say it back to them'],
  ["#", "import math\nfor letter in text:\n    if letter not in vowels:\n        continue"],
  ["//", "function count(text) {\n  let n = 0;\n}"],
  ["//", "public static void main(String[] args) {\n  int n;\n}"],
])("code that is commented out with %s is not task: %j", (leader, code) => {
  const comment = `@socratic-task ${task}\n${code}`.replace(/^/gm, `${leader} `);
  expect(taskCommentAt(`${comment}\nx = 1`)?.text).toBe(task);
});

test.each([
  "Start from this:\ndef count(text):",
  "Example\ntext = 'banana'",
  'count("banana") == 3\ncount("") -> 0',
  "half(8) = 4",
  "text = 'banana'\nThat should print 3.",
  "n = the number of vowels",
  "return the count",
  "if there are none, say so:",
  "Count them (all five);",
])("a task keeps its own %j", (more) => {
  const comment = `@socratic-task ${task}\n${more}`.replace(/^/gm, "# ");
  expect(taskCommentAt(comment)?.text).toBe(`${task}\n${more}`);
});

test("of several tasks, the one above the caret applies", () => {
  const source = "# @socratic-task One\na = 1\n# @socratic-task Two\nb = 2";
  expect([1, 2, 3, 4].map((line) => taskCommentAt(source, line)?.text)).toEqual([
    "One",
    "One",
    "Two",
    "Two",
  ]);
});

test("any mixture of comment syntax is read without fault, and alike under CRLF", () => {
  const piece = fc.constantFrom(
    "@socratic-task",
    "#",
    "//",
    "/*",
    "*/",
    '"""',
    "<!--",
    "-->",
    "\n",
    " ",
    "'",
    "word",
    ":",
    "*",
    "{",
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      const source = pieces.join("");
      const found = findTaskComments(source);
      expect(findTaskComments(source.replaceAll("\n", "\r\n"))).toEqual(found);
      for (const { line } of found)
        expect(source.split("\n")[line - 1]).toContain("@socratic-task");
    }),
    { seed: 1, numRuns: 2000 },
  );
});
