import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { limits } from "../../../src/tutor/limits";
import { languageOf } from "../../../src/tutor/source/languages";
import { docstringTask, openingComment } from "../../../src/tutor/task/docstrings";
import { relevantPart } from "../../../src/tutor/task/relevantPart";
import { shortenedNote, shortenTask } from "../../../src/tutor/task/shorten";

const partFor = (document, path, text = "") =>
  relevantPart(document, { path, text, language: languageOf(path) });
/** Each document marks its parts with words in capitals. */
const marksIn = (text) => (text.match(/\b[A-Z]{4,}\b/g) ?? []).join(" ");

const sheet = `# Lab 3

Welcome back, CHATTER. You must not import anything, RULE.

## Installing Python

Run \`python tides.py\` to try it, SETUP.

## Exercise 1: Ticket price

Write \`ticket_price(age)\`, TICKET.

## Exercise 2: High water

In \`tides.py\`, print the highest reading, TIDES.

\`\`\`
# Exercise 3 is no heading here
\`\`\`

### Example

It prints 4, SAMPLE.

### Solution

Use max, SPOILER.

## Exercise 12: Receipts

Use your \`ticket_price\` again, RECEIPT.

## Submitting

Upload tides.py, UPLOAD.
`;

describe("the part of a document", () => {
  test.each([
    ["the file's name", "tides.py", "", "CHATTER RULE TIDES SAMPLE"],
    ["its number", "ex2.py", "", "CHATTER RULE TIDES SAMPLE"],
    ["a padded number", "Problem_01.py", "", "CHATTER RULE TICKET"],
    ["a number of two digits", "q12.py", "", "CHATTER RULE RECEIPT"],
    ["its folder's number", "exercise2/main.py", "", "CHATTER RULE TIDES SAMPLE"],
    ["the words of its name", "HighWater.java", "", "CHATTER RULE TIDES SAMPLE"],
    ["its function", "work.py", "def ticket_price(age):\n    pass\n", "CHATTER RULE TICKET"],
    ["the sheet's number", "lab3.py", "", "CHATTER RULE TICKET TIDES SAMPLE RECEIPT"],
  ])("is found by %s", (_by, path, code, marks) => {
    const { text, about } = partFor(sheet, path, code);
    expect([marksIn(text), about]).toEqual([marks, "this"]);
  });

  test("is not claimed for a file that no exercise fits", () => {
    expect(partFor(sheet, "ex7.py").about).toBe("other");
  });

  test.each([
    [
      "plain text",
      "Setup:\nGet Python, SETUP.\n\nExercise 1. Add up, FIRST.\n\nExercise 2. Sort, OURS.\nExample:\n3 1, SAMPLE\n\nExercise 3. Count, THIRD.",
    ],
    [
      "reStructuredText",
      "=====\nSheet\n=====\n\nAdding\n~~~~~~\n\nIn ``ex1.py``, FIRST.\n\nSorting\n~~~~~~~\n\nIn ``ex2.py``, OURS::\n\n    SAMPLE\n\nCounting\n~~~~~~~~\n\nIn ``ex3.py``, THIRD.",
    ],
    ["bold lines", "**Task 1**\nFIRST\n\n**Task 2**\nOURS SAMPLE\n\n**Task 3**\nTHIRD"],
    ["numbered headings", "# 1. Add\nFIRST\n# 2. Sort\nOURS\n# Example\nSAMPLE\n# 3. Count\nTHIRD"],
    [
      "a list of files",
      "# Week\n\n- `ex1.py`: FIRST\n- `ex2.py`: OURS\n  SAMPLE\n- `ex3.py`: THIRD",
    ],
    ["a table", "| File | Job |\n|--|--|\n| ex1.py | FIRST |\n| ex2.py | OURS SAMPLE |"],
    ["a numbered list", "# Exercises\n\n1. FIRST\n2. OURS\n\n   SAMPLE\n3. THIRD"],
    ["German", "## Aufgabe 1\nFIRST\n## Aufgabe 2\nOURS\n### Beispiel\nSAMPLE\n## Abgabe\nUPLOAD"],
  ])("is found in %s", (_form, document) => {
    expect(marksIn(partFor(document, "ex2.py").text)).toBe("OURS SAMPLE");
  });

  test("is the whole of a single assignment, without its housekeeping or solution", () => {
    const document = `# Tides\n\nSTORY\n\n## What to do\n\nFinish \`peak(xs)\` in main.py, OURS.\n\n## Edge cases\n\nEMPTY\n\n<details><summary>Show the solution</summary>\nSPOILER\n</details>\n\n<!-- HIDDEN -->\n## Setup and installation\n\nSETUP\n\n### Windows\n\nWINDOWS\n\n## Grading\n\nPOINTS`;
    const { text } = partFor(document, "main.py", "def peak(xs):\n    pass\n");
    expect(marksIn(text)).toBe("STORY OURS EMPTY");
  });

  test.each([
    [
      "names the file at the top",
      "# Sea\nFill in tides.py, ONCE.\n## Problem 1: peak\nTWICE\n## Problem 2\nTHRICE",
    ],
    ["has parts", "## Part 1: peak\nONCE\n## Part 2: low\nTWICE\n## Part 3\nTHRICE"],
    [
      "also names a given file",
      "## Files\nEdit tides.py, ONCE.\n## Given\nutil.py\n## Ebb\nTWICE THRICE",
    ],
    [
      "starts with the work",
      "## Getting started\nWrite `peak`, ONCE.\n## Notes\nTWICE THRICE\n\nSolution: use max, SPOILER",
    ],
  ])("is all of one program's assignment that %s", (_how, document) => {
    const { text } = partFor(document, "tides.py", "def peak(xs):\n    pass\n");
    expect(marksIn(text)).toBe("ONCE TWICE THRICE");
  });

  test.each([
    [
      "paragraph",
      "grades.py",
      "In a.py, FIRST.\n\nIn the file grades.py, OURS.\n\nThen write c.py, THIRD.",
    ],
    ["numbered problem", "work.py", "Problem Set 2\n\n1) add_up(xs) FIRST\n\n2) to_letter(n) OURS"],
    [
      "exercise on grading",
      "grading.py",
      "## Totals\nFIRST\n## Grading\nOURS\n## Leap years\nTHIRD",
    ],
  ])("is the file's own %s", (_what, path, document) => {
    expect(marksIn(partFor(document, path, "def to_letter(n):\n    pass\n").text)).toBe("OURS");
  });

  test("is every section whose function the file holds", () => {
    const document =
      "## Q1\n`add_up` FIRST\n## Q2\n`sort_out` SECOND\n## Q3\n`count_in` THIRD\n## Rules\nRULE";
    const { text } = partFor(document, "hw.js", "function add_up() {}\nconst sort_out = () => {};");
    expect(marksIn(text)).toBe("FIRST SECOND RULE");
  });

  test("is that of the file's own week", () => {
    const document =
      "# Week 1\n## Exercise 1\nEARLY\n# Week 2\n## Exercise 1\nOURS\n## Exercise 2\nNEXT";
    expect(marksIn(partFor(document, "week2/ex1.py").text)).toBe("OURS");
  });
});

describe("a docstring", () => {
  const code = `"""Write the helpers for the harbour."""\n\ndef low(xs):\n    """Gives the lowest reading."""\n    return min(xs)\n\ndef peak(\n    xs: list,\n) -> int:\n    """Return the highest reading.\n\n    >>> peak([1])\n    1\n    """\n    pass\n`;

  test("is that of the function at the caret, or else of the one still to be written", () => {
    expect(docstringTask(code, "python", 5)?.text).toBe("`low`: Gives the lowest reading.");
    expect(docstringTask(code, "python")?.text).toBe(
      "`peak`: Return the highest reading.\n\n>>> peak([1])\n1",
    );
    expect(openingComment(code)).toBe("Write the helpers for the harbour.");
  });

  test.each([
    ["java", "class T {\n  /**\n   * Return the highest.\n   */\n  static int peak(int[] xs) {\n"],
    ["javascript", "/** Return the highest. */\nexport const peak = (xs) => {};\n"],
    ["rust", "/// Return the highest.\npub fn peak(xs: &[i32]) -> i32 {\n"],
    ["c", "/* Return the highest. */\nint peak(int *xs, int n)\n{\n"],
  ])("is read in %s", (language, source) => {
    expect(docstringTask(source, language)?.text).toBe("`peak`: Return the highest.");
  });
});

describe("a long task", () => {
  const story = (count) =>
    Array.from({ length: count }, (_, day) => `On day ${day} the harbour was calm and grey.`);

  test("keeps its requirements wherever they stand, and says that it was shortened", () => {
    const rules = ["The list must stay as it is.", "Return -1 when it is empty."];
    fc.assert(
      fc.property(fc.nat(300), fc.constantFrom(" ", "\n\n"), (place, between) => {
        const task = story(300).toSpliced(place, 0, ...rules);
        const short = shortenTask(task.join(between));
        expect(short.length).toBeLessThanOrEqual(limits.task);
        for (const kept of [...rules, task[0], shortenedNote]) expect(short).toContain(kept);
      }),
      { seed: 7, numRuns: 40 },
    );
  });

  test("keeps a list of requirements and a whole example", () => {
    const end = "## Requirements\n\n1. Metres only\n2. Two decimals\n\n```\n> 3. 4\n\n4.00\n```";
    expect(shortenTask(`${story(300).join("\n\n")}\n\n${end}`)).toContain(end);
  });

  test("always fits, and one that fits is left alone", () => {
    const bit = fc.constantFrom("must ", "x".repeat(300), ". ", "\n", "\n\n", "```", "# a", "😀");
    fc.assert(
      fc.property(fc.array(bit, { maxLength: 60, size: "max" }), (bits) => {
        const task = bits.join("");
        if (task.length <= 400) expect(shortenTask(task, 400)).toBe(task);
        else expect(shortenTask(task, 400).length).toBeLessThanOrEqual(400);
      }),
      { seed: 7 },
    );
  });
});
