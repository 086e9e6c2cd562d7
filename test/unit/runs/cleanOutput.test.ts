import fc from "fast-check";
import { expect, it } from "vitest";
import { cleanOutput, plainOutput } from "../../../src/tutor/runs/cleanOutput";

it.each([
  ["colours", "\x1b[1;31mError\x1b[0m\x1b[K", "Error"],
  [
    "shell integration",
    "\x1b]633;E;python a.py;nonce\x07\x1b]633;C\x07hi\r\n\x1b]633;D;1\x07",
    "hi",
  ],
  ["links", "\x1b]8;;file:///a.c\x1b\\a.c\x1b]8;;\x1b\\:3", "a.c:3"],
  ["a title that is never closed", "\x1b]0;title\nnext", "next"],
  ["redraws", "10%\r50%\r100%\r\ndone\r\r\n", "100%\ndone"],
  ["backspaces", "12x\b \b3", "123"],
  ["the Windows console's cursor moves", "one\x1b[2;1H\x1b[2Ctwo", "one\n  two"],
  ["controls, but not tabs or accents", "\x00a\x07\té\u202e😀", "a\té😀"],
])("removes %s", (_, raw, plain) => {
  expect(cleanOutput(raw)).toBe(plain);
});

it.each([
  ["/home/zoë/my (1)", 'File "/home/zoë/my (1)/src/a.py"', 'File "src/a.py"'],
  ["/home/zoë/my (1)/", "at file:///home/zo%C3%AB/my%20(1)/a.mjs:1:2", "at a.mjs:1:2"],
  [
    "/app",
    "rootdir: /app\n/apple/a /usr/app/a /app-2/a",
    "rootdir: .\n/apple/a /usr/app/a /app-2/a",
  ],
  ["c:\\Users\\Sam", "C:\\users\\sam\\src\\a.c(3)", "src\\a.c(3)"],
  ["c:\\Users\\Sam", "(file:///C:/Users/Sam/a.mjs:1:2)", "(a.mjs:1:2)"],
  ["/", "/usr/a", "/usr/a"],
])("makes paths under %s relative", (root, raw, plain) => {
  expect(cleanOutput(raw, root)).toBe(plain);
});

it("keeps whole lines from the end, where plainOutput keeps all", () => {
  const raw = Array.from({ length: 5000 }, (_, index) => `line ${index}`).join("\n");
  expect(cleanOutput(raw)).toMatch(/^…\nline \d+\n[^]*line 4999$/);
  expect(plainOutput(raw)).toBe(raw);
});

it("always gives bounded, well-formed text that needs no more cleaning", () => {
  const piece = fc.constantFrom(..."\x1b[]633;m\x07\r\n\b\\ aé😀", "😀".repeat(999));
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 60, size: "max" }), (raw) => {
      const text = cleanOutput(raw);
      expect(text.length).toBeLessThanOrEqual(2000);
      expect(text).not.toMatch(/[^\P{Cc}\t\n]|\p{Cs}/u);
      expect(cleanOutput(text)).toBe(text);
    }),
    { seed: 4 },
  );
});
