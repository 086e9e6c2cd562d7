import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { XMLParser } from "fast-xml-parser";
import { z } from "zod";
import { expectedValues } from "./testFailures";
import type { TestRun } from "./testRun";

/** Where Maven and Gradle write them. */
const reportFolders = ["target/surefire-reports", "build/test-results/test"];

const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: "",
  alwaysCreateTextNode: true,
  parseTagValue: false,
  isArray: (name, _path, _isLeaf, isAttribute) =>
    !isAttribute && ["testcase", "failure", "error"].includes(name),
});
const problems = z.array(z.object({ "#text": z.string().default("") })).default([]);
const reportSchema = z.object({
  testsuite: z.object({
    testcase: z
      .array(
        z.object({
          name: z.string(),
          failure: problems,
          error: problems,
          skipped: z.unknown().optional(),
        }),
      )
      .default([]),
  }),
});

/** Call it before the run. What it returns reads only the reports that were written since. */
export async function awaitJUnitReports(
  projects: readonly string[],
): Promise<() => Promise<TestRun | undefined>> {
  const old = await reportTimes(projects);
  return async () => {
    const fresh = [...(await reportTimes(projects))].filter(([it, time]) => old.get(it) !== time);
    const texts = await Promise.all(fresh.map(([path]) => readFile(path, "utf8")));
    return texts.length > 0 ? readJUnitXml(texts) : undefined;
  };
}

async function reportTimes(projects: readonly string[]): Promise<Map<string, number>> {
  const times = new Map<string, number>();
  for (const folder of projects.flatMap((it) => reportFolders.map((name) => join(it, name)))) {
    const names = await readdir(folder).catch(() => []);
    for (const name of names.filter((it) => /^TEST-.*\.xml$/.test(it)))
      times.set(join(folder, name), (await stat(join(folder, name))).mtimeMs);
  }
  return times;
}

function readJUnitXml(texts: readonly string[]): TestRun {
  const tests = texts.flatMap((text) => reportSchema.parse(parser.parse(text)).testsuite.testcase);
  const failures = tests.flatMap(({ name, failure, error }) => {
    const trace = [...failure, ...error][0]?.["#text"];
    return trace === undefined ? [] : { name, trace, hidden: expectedValues(trace) };
  });
  const skipped = tests.filter((test) => test.skipped !== undefined).length;
  const failed = failures.length;
  return { passed: tests.length - failed - skipped, failed, skipped, failures };
}
