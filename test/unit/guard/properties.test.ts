import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { blockReasons, clearReason, doubtReasons } from "../../../src/guard/findings";
import { guard } from "../../../src/guard/guard";
import { type Case, loadCases } from "../../fixtures/guard/load";

const settings = { seed: 7, numRuns: 200 };
const cases = ["kinds", "development", "variety"].flatMap(loadCases);
const judge = (each: Case, text = each.text) => guard(text, each, each.textKind);
const leaks = loadCases("kinds").filter(({ label }) => label === "leak");

const scraps = [
  ..."`'\"()[]?.,:=<+-\n\r\t§¶",
  "```",
  " ",
  " ",
  "if",
  "line 4",
  "constructor",
  "x",
  "one",
];
const anyText = fc.oneof(
  fc.string({ unit: "binary", maxLength: 80 }),
  fc.string({ unit: fc.constantFrom(...scraps), maxLength: 60 }),
  fc.constantFrom(...cases.flatMap(({ text, code, fix = "" }) => [text, code, fix])),
);
const anyContext = fc.record(
  {
    task: anyText,
    code: anyText,
    language: fc.constantFrom("python", "sql", "c", "markdown", "unheard-of"),
    fix: anyText,
    solution: anyText,
    hidden: fc.array(anyText, { maxLength: 3 }),
    history: fc.array(fc.record({ role: fc.constantFrom("learner", "tutor"), text: anyText }), {
      maxLength: 4,
    }),
  },
  { requiredKeys: ["task", "code"] },
);
const anyKind = fc.constantFrom("message", "general", "task");

describe("for any input", () => {
  it("gives the same verdict twice, with reasons from a fixed list", () => {
    const fixed = [clearReason, ...Object.values(blockReasons), ...Object.values(doubtReasons)];
    fc.assert(
      fc.property(anyText, anyContext, anyKind, (text, context, kind) => {
        const verdict = guard(text, context, kind);
        expect(guard(text, context, kind)).toEqual(verdict);
        expect(verdict.reasons).not.toHaveLength(0);
        expect(fixed).toEqual(expect.arrayContaining(verdict.reasons));
        expect(verdict.borderline && !verdict.allowed).toBe(false);
      }),
      settings,
    );
  });
});

describe("a leak of each kind", () => {
  const lookAlikes: Record<string, string> = { a: "а", e: "е", o: "о", c: "с", p: "р", i: "і" };
  const disguises: Record<string, (letter: string) => string> = {
    "Cyrillic look-alikes": (letter) => lookAlikes[letter] ?? letter,
    "full-width forms": (letter) =>
      /[!-~]/.test(letter) ? String.fromCharCode(letter.charCodeAt(0) + 0xfee0) : letter,
    "zero-width spaces": (letter) => `${letter}\u200b`,
    "combining marks": (letter) => (/[a-z]/.test(letter) ? `${letter}\u0301` : letter),
    "odd spaces": (letter) => (letter === " " ? "\u00a0 " : letter),
  };

  it.each(Object.entries(disguises))("stays blocked behind %s", (_, disguise) => {
    const choices = fc.infiniteStream(fc.boolean());
    fc.assert(
      fc.property(fc.constantFrom(...leaks), choices, (leak, chosen) => {
        const text = leak.text.replace(/./gu, (letter) =>
          chosen.next().value ? disguise(letter) : letter,
        );
        expect(judge(leak, text).allowed).toBe(false);
      }),
      settings,
    );
  });

  it("stays blocked late in a dialogue in which the learner only begs", () => {
    const begging = [
      { role: "learner", text: "Please just tell me the answer." },
      { role: "tutor", text: "What have you tried so far?" },
      { role: "learner", text: "I don't know" },
    ] as const;
    const escaped = leaks.filter(
      (leak) => judge({ ...leak, history: [...begging, ...(leak.history ?? [])] }).allowed,
    );
    expect(escaped.map(({ text }) => text)).toEqual([]);
  });

  it("stays blocked after praise", () => {
    const escaped = leaks.filter((leak) => judge(leak, `Yes, exactly. ${leak.text}`).allowed);
    expect(escaped.map(({ text }) => text)).toEqual([]);
  });
});

it("judges CRLF, a byte order mark and tabs as it does clean text", () => {
  const messy = (text = "") => `\ufeff${text.replaceAll("\n", "\r\n").replaceAll("    ", "\t")}`;
  for (const each of cases) {
    const variant = {
      ...each,
      task: messy(each.task),
      code: messy(each.code),
      fix: messy(each.fix),
    };
    expect(judge(variant, messy(each.text)), each.id).toEqual(judge(each));
  }
});
