import { existsSync } from "node:fs";
import os from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { buildPackage, ensureDependencies } from "../scripts/lib/install.mjs";
import { loopbackOnly } from "../scripts/lib/network.mjs";
import { main } from "../scripts/lib/project.mjs";

/** Each is a module of this folder that exports `run`. */
const names = [
  "checks",
  "editor",
  "guard",
  "masking",
  "jupyter",
  "pacing",
  "predictions",
  "progress",
  "realClass",
  "recommendations",
  "recording",
  "replay",
  "report",
  "stepper",
  "typing",
];

/** By the exit status of runOne.mjs. */
const verdicts: Record<number, string> = { 0: "no target missed", 3: "MISSED A TARGET" };

function describeMachine(): string {
  const cores = `${os.availableParallelism()} × ${os.cpus()[0]?.model.trim() ?? "unknown CPU"}`;
  const memory = `${Math.round(os.totalmem() / 2 ** 30)} GiB`;
  return `${cores}, ${memory}, ${os.type()} ${os.release()} ${os.arch()}, Node ${process.version}`;
}

function describeLoad(): string {
  return process.platform === "win32" ? "load unknown" : `load ${os.loadavg()[0]?.toFixed(2)}`;
}

main(async (): Promise<number> => {
  const { values, positionals } = parseArgs({
    options: { data: { type: "string" }, help: { type: "boolean" } },
    allowPositionals: true,
  });
  const usage = `Usage: npm run bench -- [--data DIR] [NAME...]\nNames: ${names.join(", ")}`;
  if (values.help) {
    console.log(usage);
    return 0;
  }
  const unknown = positionals.find((name) => !names.includes(name));
  if (unknown !== undefined) {
    console.error(`There is no benchmark "${unknown}".\n${usage}`);
    return 2;
  }
  // npm moves to the project's root; the path was typed where the user stood.
  const data = values.data ? [resolve(process.env.INIT_CWD ?? ".", values.data)] : [];
  if (!data.every((path) => existsSync(path))) {
    console.error(`The data folder ${data[0]} does not exist.\n${usage}`);
    return 2;
  }

  await ensureDependencies();
  await buildPackage();
  const { isolated, run } = await loopbackOnly();
  console.log(`${describeMachine()}\nNetwork: ${isolated ? "loopback only" : "NOT ISOLATED"}`);
  const statuses = new Map<string, number>();
  for (const name of positionals.length > 0 ? positionals : names) {
    console.log(`\n━━ ${name} (${describeLoad()})`);
    // A process each, so that one benchmark's heap and warm code cannot touch the next.
    const command = [process.execPath, "--import=tsx", "bench/runOne.mjs", name];
    statuses.set(name, (await run([...command, ...data])).status);
  }

  console.log(`\n━━ summary (${describeLoad()})`);
  for (const [name, status] of statuses) {
    console.log(`${name.padEnd(20)} ${verdicts[status] ?? "FAILED TO RUN"}`);
  }
  return [...statuses.values()].every((status) => status === 0) ? 0 : 1;
});
