import { join } from "node:path";
import fc from "fast-check";
import stringWidth from "string-width";
import { expect, test } from "vitest";
import { exactLines, line, type Page } from "../../../src/console/blocks";
import { layOut } from "../../../src/cli/terminal/layout";
import { projectRoot } from "../../../src/system/projectRoot";

const page = (text: string): Page => ({
  title: text,
  task: { id: "task", lines: [line(text)] },
  body: [{ id: "body", lines: [line(text, "plain", "You: "), ...exactLines(text)] }],
  status: { id: "status", lines: [line(text)] },
  notice: line(text),
  keys: ["^N nudge", "^R checks", "^P pause", "^O model", "^X end", "/help"],
  prompt: "reply",
});

const texts = (shown: Page, viewport = {}) =>
  layOut(shown, { columns: 30, rows: 16, draft: "", caret: 0, ...viewport }).rows.map(
    ({ text }) => text,
  );

test("any text fits any terminal, without a control character", () => {
  const unit = fc.constantFrom(
    "a",
    "word",
    " ",
    "\n",
    "\t",
    "字",
    "😀",
    "e\u0301",
    "\x1b[31m",
    "\x1b",
    "\x9b",
    "\r",
    "\x07",
  );
  const text = fc.string({ unit, maxLength: 60 });
  const size = fc.record({
    columns: fc.integer({ min: 8, max: 100 }),
    rows: fc.integer({ min: 1, max: 40 }),
  });
  fc.assert(
    fc.property(text, text, size, (words, typed, { columns, rows }) => {
      const draft = typed.replaceAll("\n", "");
      const frame = layOut(page(words), { columns, rows, draft, caret: draft.length });
      expect(frame.rows).toHaveLength(rows);
      expect(
        frame.rows.filter((row) => stringWidth(row.text) > columns || /\p{Cc}/u.test(row.text)),
      ).toEqual([]);
      expect(frame.cursor.row).toBe(rows - 1);
      expect(frame.cursor.column).toBeLessThan(columns);
    }),
    { seed: 8, numRuns: 150 },
  );
});

test("the cursor counts wide characters twice", () => {
  const { cursor } = layOut(page(""), { columns: 40, rows: 20, draft: "字字ab", caret: 3 });
  expect(cursor.column).toBe("reply> ".length + 5);
});

test("a block that does not fit is shown from its start, and says that there is more", () => {
  const lines = Array.from({ length: 40 }, (_, index) => line(`row ${index}`));
  const long = {
    ...page("x"),
    body: [
      { id: "old", lines },
      { id: "new", lines: [line("first"), ...lines] },
    ],
  };
  expect(texts(long, { focus: "new" }).join("\n")).toMatch(/↑ more \nfirst\n.*↓ more/s);
  expect(texts(long, { top: 1000 }).join("\n")).toMatch(/row 39\n─+\n/);
});

test("a narrow terminal keeps the way to the other keys", () => {
  expect(texts(page("x"), { columns: 20 }).at(-2)).toContain("/help");
});

test("the home folder, and those above it, are no project", () => {
  const home = join(process.cwd(), "home");
  expect(projectRoot(join(home, "week 1"), home)).toBe(join(home, "week 1"));
  expect(projectRoot(home, home)).toBeUndefined();
  expect(projectRoot(process.cwd(), home)).toBeUndefined();
});
