import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { conceptById } from "../../../src/learning/concepts";
import { loadHandbook } from "../../../src/library/handbook/loadHandbook";
import { programmingConcepts } from "../../../src/tutor/model/conceptIds";

/** Model-written and model-labelled. `pages` lists every id that answers, in any language. */
const rows = parse<Record<"language" | "pages" | "question", string>>(
  readFileSync(join(import.meta.dirname, "../../fixtures/handbook/questions.tsv")),
  { columns: true, delimiter: "\t", quote: false },
);

describe.each(["python", "javascript", "java", "c"])("the %s handbook", (language) => {
  const own = rows.filter((row) => row.language === "any" || row.language === language);
  const loading = loadHandbook(language);

  test.each([
    ["finds the page for a beginner's question", own.filter(({ pages }) => pages !== "none"), 0.87],
    ["admits that no page fits", own.filter(({ pages }) => pages === "none"), 0.85],
  ])("%s", async (_, asked, floor) => {
    const { handbook } = await loading;
    const misses = asked
      .map((row) => ({ ...row, found: handbook.find(row.question)?.id ?? "none" }))
      .filter(({ pages, found }) => !pages.split(" ").includes(found))
      .map(({ question, found }) => `${question} -> ${found}`);
    expect(1 - misses.length / asked.length, misses.join("\n")).toBeGreaterThanOrEqual(floor);
  });

  test.each([
    "why is my answer wrong",
    "is this right?",
    "the loop runs 3 times I think",
    "I don't know",
  ])("has no page for: %s", async (message) => {
    expect((await loading).handbook.find(message)).toBeUndefined();
  });
});

test.each(["python", "javascript"])("every concept has a %s page", async (language) => {
  const { handbook } = await loadHandbook(language);
  const its = programmingConcepts.filter(
    (id) => conceptById(id)!.languages?.includes(language) ?? true,
  );
  expect(its.map((concept) => handbook.forConcept(concept)?.concept)).toEqual(its);
});

test.each(["pointers", "memory"] as const)("%s has a C page", async (concept) => {
  expect((await loadHandbook("c")).handbook.forConcept(concept)?.kind).toBe("concept");
});
