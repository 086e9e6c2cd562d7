import { existsSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ensureDependencies, installSystemPackages } from "../lib/install.mjs";
import { loopbackOnly } from "../lib/network.mjs";
import { findProgram } from "../lib/programs.mjs";
import { main, readJson, root, say, SetupError } from "../lib/project.mjs";
import { layers } from "./layers.mjs";
import { outcomeOf, skippedLayer, summarize, unbuiltLayer } from "./summary.mjs";
import { tools } from "./tools.mjs";

const names = layers.map(({ name }) => name);
const usage = `Usage: npm test -- [LAYER...]\nLayers: ${names.join(", ")}`;

/** A tool that cannot be installed stops only the tests that need it. */
async function tryToInstall(name, install) {
  try {
    await install?.();
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    say(`${name} is missing. ${error.message}`);
  }
}

/** Installs what the layers can use, while there is a network. Gives each one's plan. */
async function prepare(chosen) {
  await ensureDependencies();
  if (process.platform === "linux" && !findProgram("ip")) {
    await tryToInstall("ip", () => installSystemPackages("iproute2"));
  }
  const plans = [];
  for (const layer of chosen) {
    const desktop = await layer.findDesktop?.();
    plans.push({ layer, desktop, needs: desktop ? [] : (layer.needs ?? []) });
  }
  const wanted = plans.flatMap(({ layer, needs }) => [...needs, ...(layer.mayUse ?? [])]);
  for (const [name, tool] of Object.entries(tools)) {
    if (wanted.includes(name) && !tool.isReady()) await tryToInstall(name, tool.install);
  }
  return plans;
}

async function runLayer({ layer, desktop, needs }, run) {
  const missing = needs.filter((name) => !tools[name].isReady());
  const skipAll = missing.length > 0;
  if (skipAll) console.log(`Skipped: it needs ${missing.join(" and ")}.`);
  if (skipAll && !layer.listsSkippedTests) return skippedLayer(layer.name, missing);

  const folder = join(root, "test-results");
  const countsFile = join(folder, `${layer.name}.json`);
  mkdirSync(folder, { recursive: true });
  rmSync(countsFile, { force: true });
  const started = Date.now();
  const { status } = await run(layer.command({ countsFile, desktop, skipAll }));
  const counts = layer.hasTests && (existsSync(countsFile) ? readJson(countsFile) : {});
  return { ...outcomeOf(status, counts, missing), seconds: (Date.now() - started) / 1000 };
}

main(async () => {
  const asked = process.argv.slice(2);
  if (asked.includes("--help")) {
    console.log(usage);
    return 0;
  }
  const unknown = asked.find((name) => !names.includes(name));
  if (unknown !== undefined) {
    console.error(`There is no layer "${unknown}".\n${usage}`);
    return 2;
  }
  const wanted = layers.filter(({ name }) => asked.length === 0 || asked.includes(name));
  const building = wanted.some(({ needsBuild }) => needsBuild);
  const plans = await prepare(
    layers.filter((layer) => wanted.includes(layer) || (building && layer.name === "build")),
  );

  const { isolated, run } = await loopbackOnly();
  const outcomes = new Map();
  for (const plan of plans) {
    const { name, needsBuild } = plan.layer;
    console.log(`\n━━ ${name}`);
    const unbuilt = needsBuild && outcomes.get("build").failed > 0;
    outcomes.set(name, unbuilt ? unbuiltLayer : await runLayer(plan, run));
  }
  return summarize(outcomes, { isolated, maySkip: !process.env.CI });
});
