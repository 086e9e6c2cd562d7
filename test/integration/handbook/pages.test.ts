import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { loadHandbook } from "../../../src/library/handbook/loadHandbook";
import { needsToRun } from "../../support/needs";
import { examplesIn, prepare, runners } from "./examples";

const general = (await loadHandbook("plaintext")).handbook.pages;
const shelves = await Promise.all(
  ["general", "python", "javascript", "java", "c"].map(async (language) => {
    const { handbook, problems } = await loadHandbook(language);
    const pages = handbook.pages
      .filter(({ body }) => language === "general" || !general.some((it) => it.body === body))
      .map((page) => ({ ...page, examples: examplesIn(page.body) }));
    return { language, handbook, problems, pages };
  }),
);

describe.each(shelves)("the $language pages", ({ language, handbook, problems, pages }) => {
  const root = mkdtempSync(join(tmpdir(), "handbook-"));
  let run: ReturnType<typeof prepare>;
  beforeAll(() => {
    run = prepare(
      root,
      pages.flatMap(({ examples }) => examples),
    );
  });
  if (language in runners) needsToRun(runners[language].file);
  afterAll(() => rmSync(root, { recursive: true, force: true }));

  test("load whole, each with an id of its own", () => {
    expect(problems).toEqual([]);
    const ids = handbook.pages.map(({ id }) => id);
    expect(ids).toEqual([...new Set(ids)]);
    expect(pages.length).toBeGreaterThanOrEqual(language === "general" ? 10 : 60);
  });

  test.concurrent.for(pages)("$id says what really happens", async (page, { expect }) => {
    expect(page.id.length).toBeLessThanOrEqual(22);
    expect(page.asks.length).toBeGreaterThanOrEqual(8);
    if (language !== "general" && page.kind !== "setup") expect(page.examples).not.toEqual([]);

    const explainedBy: (string | undefined)[] = [];
    for (const example of page.examples) {
      expect(example.language).toBe(language);
      expect((example.output ?? example.error)?.trim(), "something to compare").toBeTruthy();
      const { output, message, failed } = await run(example);
      if (example.error === undefined) {
        expect({ message, failed }).toEqual({ message: "", failed: false });
      } else {
        // A long message is wrapped to fit the side bar.
        expect(oneLine(message)).toContain(oneLine(example.error));
        explainedBy.push(handbook.forError(message)?.id);
      }
      expect(output.trimEnd()).toBe((example.output ?? "").trimEnd());
    }
    if (page.kind === "error") expect(explainedBy).toContain(page.id);
  });
});

function oneLine(text: string) {
  return text.replace(/[‘’]/g, "'").replace(/\s+/g, " ").trim();
}
