import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { tools } from "../scripts/testing/tools.mjs";
import { silent } from "../test/support/decisions";
import { until } from "../test/support/editor/until";
import { cells, demo, fixedAverage } from "../test/support/jupyter/demo";
import { installWheel } from "../test/support/jupyter/environment";
import { startKernel, type Kernel } from "../test/support/jupyter/kernel";
import { startModelServer } from "../test/support/modelServer";
import { descendantsOf } from "../test/support/processes";
import { percentile, report } from "./figures";

const mostAddedMs = 20;
const rounds = 30;
/** Long enough for the tutor to assess each run, as it does for a learner. */
const pauseMs = 800;

const kinds: Record<string, string> = {
  "a cell that passes": fixedAverage,
  "a cell that raises": cells.average,
  "a cell that prints 1,000 lines": `${fixedAverage}\nfor n in range(1000): print(n)`,
};

async function timeOf(kernel: Kernel, code: string): Promise<number> {
  const started = performance.now();
  await kernel.run(code, "average");
  return performance.now() - started;
}

/** The kernel's own processor time, which other work on the machine does not stretch. */
async function processorMs(kernel: Kernel): Promise<number> {
  return 1000 * Number(await kernel.run("__import__('time').process_time()", "clock"));
}

function engineMegabytes(kernel: Kernel): number {
  const engine = descendantsOf(kernel.pid).find(({ command }) => command.includes("jupyter.cjs"));
  return Number(execFileSync("ps", ["-o", "rss=", "-p", String(engine?.pid)])) / 1024;
}

/** Two real kernels run the same cells in turn, one with the tutor and one without. */
export async function run(): Promise<boolean> {
  if (!tools.jupyter.isReady())
    throw new Error("Run `npm test -- integration` once, to install Jupyter.");
  const environment = await installWheel();
  const model = await startModelServer(() => ({ json: silent() }));
  const folder = mkdtempSync(join(tmpdir(), "socratic-bench-"));
  writeFileSync(join(folder, "demo.ipynb"), demo);
  const env = {
    JPY_SESSION_NAME: join(folder, "demo.ipynb"),
    SOCRATIC_MODEL: `${model.url} scripted`,
  };
  const start = (name: string): Kernel =>
    startKernel(environment, { folder, home: join(folder, name), env });
  const [plain, tutored] = [start("plain"), start("tutored")];
  try {
    for (const kernel of [plain, tutored]) await kernel.run(cells.data, "data");
    report("%load_ext", await timeOf(tutored, cells.load), "ms");
    report("the engine's memory, loaded", engineMegabytes(tutored), "MiB");
    let met = true;
    for (const [kind, code] of Object.entries(kinds)) {
      const added: number[] = [];
      const lead = async (): Promise<number> =>
        (await processorMs(tutored)) - (await processorMs(plain));
      const leadBefore = await lead();
      for (let round = 0; round < rounds; round++) {
        const revised = code.replace("total = 0", `total = ${round}`);
        const without = await timeOf(plain, revised);
        added.push((await timeOf(tutored, revised)) - without);
        await delay(pauseMs);
      }
      const spread = `median of ${rounds}; 90th percentile ${percentile(added, 0.9).toFixed(1)} ms`;
      met = report(`added to ${kind}`, percentile(added, 0.5), "ms", mostAddedMs, spread) && met;
      report("  of the kernel's processor time", ((await lead()) - leadBefore) / rounds, "ms");
    }
    await until("the tutor to have looked", () => model.requests.length > 0);
    report(
      "the engine's memory, at the end",
      engineMegabytes(tutored),
      "MiB",
      undefined,
      `after ${model.requests.length} model calls`,
    );
    return met;
  } finally {
    await Promise.all([plain.stop(), tutored.stop(), model.close()]);
    environment.remove();
    rmSync(folder, { recursive: true, force: true });
  }
}
