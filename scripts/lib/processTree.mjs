import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";

/** Rows of `[pid, state, parent]`. Slim Linux images have no `ps`. */
function processRows() {
  if (process.platform !== "linux") {
    const table = execFileSync("ps", ["-A", "-o", "pid=,state=,ppid="], { encoding: "utf8" });
    return table.split("\n").map((line) => line.trim().split(/\s+/));
  }
  const pids = readdirSync("/proc").filter((name) => /^\d+$/.test(name));
  return pids.flatMap((pid) => {
    try {
      const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
      return [[pid, ...stat.slice(stat.lastIndexOf(")") + 2).split(" ")]];
    } catch {
      return []; // It ended while the list was being read.
    }
  });
}

/** The living processes among `pids` and their descendants. */
export function livingTree(pids) {
  const rows = processRows().filter(([, state]) => state && !state.startsWith("Z"));
  const tree = new Set(pids.filter((pid) => rows.some(([id]) => Number(id) === pid)));
  for (const pid of tree) {
    for (const [id, , parent] of rows) if (Number(parent) === pid) tree.add(Number(id));
  }
  return [...tree];
}

function signal(pid, name) {
  try {
    process.kill(pid, name);
  } catch (error) {
    if (error.code !== "ESRCH") throw error;
  }
}

/** Ends a process and its descendants, even those in groups of their own, such as terminals. */
export async function stopTree(pid) {
  let living = livingTree([pid]);
  for (const name of ["SIGTERM", "SIGKILL"]) {
    for (const each of living) signal(each, name);
    const deadline = Date.now() + 3000;
    while (living.length > 0 && Date.now() < deadline) {
      await delay(50);
      living = livingTree(living);
    }
  }
  if (living.length > 0) throw new Error(`These processes would not end: ${living.join(", ")}`);
}
