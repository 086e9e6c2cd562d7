import { existsSync, mkdirSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { ensureDependencies, ensureLinuxProgram } from "./install.mjs";
import { layers } from "./layers.mjs";
import { loopbackOnly } from "./network.mjs";
import { main, readJson, root, say, SetupError } from "./project.mjs";
import { notRun, outcomeOf, summarize } from "./summary.mjs";

const names = layers.map(({ name }) => name);
const usage = `Usage: npm test -- [LAYER...]\nLayers: ${names.join(", ")}`;

/** Gives what `step` resolves to as `ready`, or why it could not be done as `obstacle`. */
async function attempt(step) {
  try {
    return { ready: await step?.() };
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    say(error.message);
    return { obstacle: error.message.split("\n").at(-1) };
  }
}

async function runLayer(layer, ready, run) {
  const folder = join(root, "test-results");
  const countsFile = join(folder, `${layer.name}.json`);
  mkdirSync(folder, { recursive: true });
  rmSync(countsFile, { force: true });
  const started = Date.now();
  const { status } = await run(layer.command(countsFile, ready));
  const counts = layer.hasTests && (existsSync(countsFile) ? readJson(countsFile) : {});
  const outcome =
    layer.mayTryTwice && status !== 0 ? await tryAgain(counts, countsFile, layer, run) : undefined;
  return { ...(outcome ?? outcomeOf(status, counts)), seconds: (Date.now() - started) / 1000 };
}

/** A busy workbench can drop a click. One or two failed files get a second try, and the summary says so. */
async function tryAgain(first, countsFile, layer, run) {
  const results = first.testResults ?? [];
  const files = results.filter(({ status }) => status === "failed").map(({ name }) => name);
  if (files.length === 0 || files.length > 2) return undefined;
  rmSync(countsFile);
  const { status } = await run([...layer.command(countsFile), ...files]);
  if (status !== 0) return undefined;
  const kept = results.flatMap(({ name, assertionResults }) =>
    files.includes(name) ? [] : assertionResults,
  );
  const second = readJson(countsFile);
  const numPassedTests =
    second.numPassedTests + kept.filter((test) => test.status === "passed").length;
  const outcome = outcomeOf(status, { ...second, numPassedTests });
  return {
    ...outcome,
    note: `${outcome.note}; ONLY ON A SECOND TRY: ${files.map((file) => basename(file)).join(", ")}`,
  };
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
  const chosen = layers.filter(
    (layer) => wanted.includes(layer) || (building && layer.name === "build"),
  );

  await ensureDependencies();
  await attempt(() => ensureLinuxProgram("ip", "iproute2"));
  if (building) await attempt(() => ensureLinuxProgram("bwrap", "bubblewrap"));
  const preparations = new Map();
  for (const layer of chosen) preparations.set(layer, await attempt(layer.prepare));

  const { isolated, run } = await loopbackOnly();
  const outcomes = new Map();
  for (const [layer, { ready, obstacle }] of preparations) {
    console.log(`\n━━ ${layer.name}`);
    const unbuilt = layer.needsBuild && outcomes.get("build").state !== "passed";
    const reason = unbuilt ? "The build failed." : obstacle;
    if (reason) console.log(`NOT RUN: ${reason}`);
    outcomes.set(layer.name, reason ? notRun(reason) : await runLayer(layer, ready, run));
  }
  return summarize(outcomes, isolated);
});
