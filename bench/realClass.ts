import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createEngine } from "../src/engine";
import { parseJournal } from "../src/journal/format";
import type { View } from "../src/protocol/methods";
import { writeReport } from "../src/report/classReport";
import { defaultPreferences } from "../src/tutor/preferences";
import { programsIn, type Program } from "./failingRuns";

// Real wrong programs as a class: each goes through a session with real checks, and is handed in.

/** Hand-ins and the page are kept in this folder, if it is set. Hand-ins that are there are used again. */
const keptIn = process.env.BENCH_CLASS;
const atOnce = 2;

function withChecks({ code, tests }: Program): string {
  const lines = tests.map((test) =>
    "call" in test ? `assert ${test.call} == ${test.expected}` : "",
  );
  return `${code.trimEnd()}\n\n# Test cases\n${[...new Set(lines)].join("\n")}\n`;
}

/** Does what a learner does: starts a session, approves the checks, and hands in with code. */
async function handInOf(program: Program, name: string, root: string): Promise<string> {
  const text = withChecks(program);
  const file = `${/\w+/.exec(text.split("\nassert ")[1] ?? "")?.[0]}.py`;
  mkdirSync(root, { recursive: true });
  writeFileSync(join(root, file), text);
  const place = { uri: pathToFileURL(join(root, file)).href, language: "python", root };
  let onView = (_view: View): void => undefined;
  const engine = createEngine({ openText: () => text, show: (view) => onView(view) });
  try {
    await engine.request("socratic/configure", {
      model: { provider: "builtin" },
      preferences: defaultPreferences,
      journal: true,
      trusted: true,
    });
    const task = {
      text: program.task.replace(/^Task: /, "").replace("\n", ". "),
      source: "given",
    } as const;
    await engine.request("socratic/start", { place, task });
    const offers = await engine.request("socratic/checkOffers", {});
    const offer = Array.isArray(offers) ? offers.find((it) => it.source === "asserts") : undefined;
    if (!offer) throw new Error(`No checks were offered for ${program.id}.`);
    const checked = new Promise<View>((resolve) => {
      onView = (view) => view.checks.report && !view.checks.running && resolve(view);
    });
    await engine.request("socratic/useChecks", { approval: { fingerprint: offer.fingerprint } });
    const made = await engine.request("socratic/handIn", {
      journals: [(await checked).id],
      learner: { name, pseudonym: true },
      withCode: true,
    });
    if (!("text" in made)) throw new Error(JSON.stringify(made));
    return made.text;
  } finally {
    await engine.dispose();
  }
}

export async function run({ data }: { data?: string }): Promise<boolean> {
  if (!data) {
    console.log("Skipped: it needs --data, a folder with bugs-python.jsonl.");
    return true;
  }
  const scratch = mkdtempSync(join(tmpdir(), "class-bench-"));
  process.env.SOCRATIC_HOME = join(scratch, "home");
  const folder = join(keptIn ?? scratch, "hand-ins");
  mkdirSync(folder, { recursive: true });
  try {
    const programs = await programsIn(join(data, "bugs-python.jsonl"));
    const waiting = programs.entries();
    const work = async (): Promise<void> => {
      for (const [index, program] of waiting) {
        const seat = programs.slice(0, index).filter(({ task }) => task === program.task).length;
        const path = join(folder, `${program.id}.socratic.json`);
        if (existsSync(path)) continue;
        const root = join(scratch, program.id);
        writeFileSync(path, await handInOf(program, `Learner ${seat + 1}`, root));
      }
    };
    await Promise.all(Array.from({ length: atOnce }, work));
    const out = join(keptIn ?? scratch, "class.html");
    const found = await writeReport(folder, out, { period: {}, parseJournal });
    const sessions = found.learners.flatMap((learner) => learner.sessions).length;
    console.log(
      `${programs.length} programs: ${found.learners.length} learners, ${sessions} sessions`,
    );
    return describe(readFileSync(out, "utf8")) && sessions === programs.length;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** Prints each task's first three groups as the page has them. Each must be there to step through. */
function describe(page: string): boolean {
  const plain = (html = ""): string => html.replace(/<[^>]*>/g, "").replaceAll("&quot;", '"');
  const tasks = page.split('<div class="exercise"').slice(1);
  const met = tasks.map((task) => {
    console.log(`\n${plain(/<h3>(.*?)<\/h3>/.exec(task)?.[1])}`);
    const groups = task.split('<article class="mistake"').slice(1, 4);
    const canStep = groups.map((group) => group.split("</article>")[0]?.includes("Next step"));
    for (const [index, group] of groups.entries()) {
      const heading = plain(/<h4>(.*?)<\/h4>/.exec(group)?.[1]);
      console.log(`  ${heading}${canStep[index] ? "" : "  MISSED: no steps"}`);
    }
    return groups.length === 3 && canStep.every(Boolean);
  });
  return met.length > 0 && met.every(Boolean);
}
