import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { writeSimulatedClass } from "../test/support/simulatedClass";
import { launchBrowser } from "../scripts/editor/browser.mjs";
import { root } from "../scripts/lib/project.mjs";

const journalsEach = 20;
const sizes = { small: 250, full: 1000 };
const targets = { seconds: 30, megabytes: 512, growth: 1.25, openSeconds: 3, unfoldSeconds: 1 };

interface Cost {
  seconds: number;
  cpuSeconds: number;
  megabytes: number;
  showedProgress: boolean;
}

/** Runs the built program, which says on its way out what it used. */
async function measure(scratch: string, learners: number): Promise<Cost> {
  const usage = join(scratch, "usage.txt");
  const probe = join(scratch, "probe.cjs");
  writeFileSync(
    probe,
    `process.on("exit", () => require("fs").writeFileSync(${JSON.stringify(usage)}, JSON.stringify(process.resourceUsage())));`,
  );
  const program = join(root, "dist", "socratic.cjs");
  const args = ["report", join(scratch, "class"), "--out", join(scratch, "report.html")];
  const run = await execa(process.execPath, ["--require", probe, program, ...args]);
  const expected = `${(learners * journalsEach).toLocaleString("en")} sessions`;
  if (!run.stdout.includes(expected)) throw new Error(`Expected ${expected}: ${run.stdout}`);
  const used = JSON.parse(readFileSync(usage, "utf8")) as NodeJS.ResourceUsage;
  return {
    seconds: run.durationMs / 1000,
    cpuSeconds: (used.userCPUTime + used.systemCPUTime) / 1e6,
    megabytes: (used.maxRSS * 1024) / 1e6,
    showedProgress: /\[#+-+\]/.test(run.stderr),
  };
}

async function open(file: string): Promise<{ openSeconds: number; unfoldSeconds: number }> {
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    const start = performance.now();
    await page.goto(pathToFileURL(file).href);
    await page.getByRole("heading", { name: "What to teach next" }).waitFor();
    const opened = performance.now();
    await page.locator(`#learner-${sizes.full} > summary`).click();
    await page.locator(`#learner-${sizes.full}-${journalsEach}`).waitFor();
    return {
      openSeconds: (opened - start) / 1000,
      unfoldSeconds: (performance.now() - opened) / 1000,
    };
  } finally {
    await browser.close();
  }
}

function row(label: string, value: number, target: number, unit: string): boolean {
  const met = value <= target;
  const figure = `${value.toFixed(value < 100 ? 2 : 0)}${unit}`.padEnd(10);
  console.log(`${label.padEnd(40)} ${figure} at most ${target}${unit}${met ? "" : "  MISSED"}`);
  return met;
}

export async function run(_options: { data?: string }): Promise<boolean> {
  const scratch = mkdtempSync(join(tmpdir(), "report-bench-"));
  try {
    const folder = join(scratch, "class");
    let bytes = writeSimulatedClass(folder, sizes.small, journalsEach);
    const small = await measure(scratch, sizes.small);
    bytes += writeSimulatedClass(folder, sizes.full - sizes.small, journalsEach, sizes.small + 1);
    const full = await measure(scratch, sizes.full);
    const page = join(scratch, "report.html");

    console.log(
      `${sizes.full} simulated learners with ${journalsEach} journals each: ${Math.round(bytes / 1e6)} MB in, ${(statSync(page).size / 1e6).toFixed(1)} MB out`,
    );
    console.log(
      `CPU time: ${small.cpuSeconds.toFixed(1)} s for ${sizes.small}, ${full.cpuSeconds.toFixed(1)} s for ${sizes.full}`,
    );
    console.log(`Progress bar: ${full.showedProgress ? "shown" : "MISSING"}`);
    const growth = full.cpuSeconds / sizes.full / (small.cpuSeconds / sizes.small);
    const met = [
      full.showedProgress,
      row("Time", full.seconds, targets.seconds, " s"),
      row("Peak memory", full.megabytes, targets.megabytes, " MB"),
      row(`CPU time a learner, against ${sizes.small} learners`, growth, targets.growth, "×"),
    ];
    const { openSeconds, unfoldSeconds } = await open(page);
    met.push(
      row("Opening the page in Chromium", openSeconds, targets.openSeconds, " s"),
      row("Opening one learner", unfoldSeconds, targets.unfoldSeconds, " s"),
    );
    return met.every(Boolean);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
