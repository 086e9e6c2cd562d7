import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { passagesIn, plainText, spokenWords } from "../../src/protocol/markdown";

test.each([
  "2 * 3 * 4",
  "2*3*4",
  "a**2 + b**2",
  "(a+b)*(c+d)*(e+f)",
  "int *p, *q;",
  "*args and **kwargs",
  "__init__ and _name_ and __name__ == '__main__'",
  "#include <stdio.h> and List<String> and <b>bold</b>",
  "<script>alert(1)</script>",
  "<!-- a comment -->",
  "a &lt; b && c > d & e",
  "table[i](x) and [click](command:socratic.end) and ![x](https://example.com/x.png)",
  "[1]: https://example.com",
  "https://example.com/a_b_c and <https://example.com>",
  String.raw`C:\Users\_me and "\\" and \.`,
  "~x and ~~y~~",
  ">>> double(2)\n4",
  "*\n**\n***",
  "* * *",
  "# # #",
  'count("a") gives 1\ncount("") gives 0',
])("%j stays as it was typed", (text) => {
  expect(plainText(text).replace(/\n+/g, "\n")).toBe(text);
  for (const passage of passagesIn(text)) expect(passage.kind).toBe("paragraph");
});

test("stars around words are emphasis, and backticks are code", () => {
  expect(passagesIn("It is **not `None`**, *yet*.")).toEqual([
    {
      kind: "paragraph",
      spans: [
        { text: "It is " },
        { text: "not ", strong: true },
        { text: "None", strong: true, code: true },
        { text: ", " },
        { text: "yet", em: true },
        { text: "." },
      ],
    },
  ]);
  expect(plainText("`a < b && c`")).toBe("`a < b && c`");
});

test.each(["\n", "\r\n"])("plain text keeps lists and code, and labels a run (%j)", (ending) => {
  const markdown = [
    "## Steps",
    "This line was wrapped by its author at some width or other, and so it",
    "goes on here.",
    "",
    "3. Open it",
    "4. Run it",
    "   - twice",
    "",
    "```python",
    "if x:",
    "    print(x)",
    "```",
    "```output",
    "1",
    "```",
  ];
  expect(plainText(markdown.join(ending)).split("\n")).toEqual([
    "Steps",
    "",
    "This line was wrapped by its author at some width or other, and so it goes on here.",
    "",
    "3. Open it",
    "4. Run it",
    "   - twice",
    "",
    "    if x:",
    "        print(x)",
    "",
    "It prints:",
    "    1",
  ]);
});

test("no word of any handbook page is lost", () => {
  const folder = join(import.meta.dirname, "..", "..", "handbook");
  const pages = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".md"),
  );
  const letters = (text: string) => text.replace(/\P{L}/gu, "");
  expect(pages.length).toBeGreaterThan(0);
  for (const name of pages) {
    const body = readFileSync(join(folder, name), "utf8").split("\n---\n").at(-1);
    const shown = plainText(body).replace(/^\s*(You type|It prints|The error):$/gm, "");
    expect(letters(shown), name).toBe(letters(body.replace(/```\w+/g, "")));
  }
});

test("a voice points to code and to a page, and reads neither", () => {
  const reply = "Like **this**:\n\n```python\nx = 1\n```";
  expect(spokenWords({ reply, page: { title: "Lists" }, question: "Why?" })).toBe(
    "Like this: The code is in the Tutor view. The page “Lists” is in the Tutor view. Why?",
  );
});
