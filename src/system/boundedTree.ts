import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";
import { execa } from "execa";

/** Children inherit this variable, which gives away those that have left the process group. */
export const TREE_VARIABLE = "SOCRATIC_CHECK_RUN";

const KILL_ROUNDS = 50;

interface Entry {
  pid: number;
  parent: number;
  group: number;
  /** With `pid`, tells a process from a later one that has the same number. */
  started: string;
}

/** A process that leads its own group, and everything that it has started. */
export class ProcessTree {
  readonly #leader: number;
  readonly #mark: string;
  readonly #since: number;
  readonly #members = new Set<string>();

  constructor(leader: number, mark: string) {
    this.#leader = leader;
    this.#mark = `${TREE_VARIABLE}=${mark}`;
    this.#since = Number(statFields(String(leader))[19] ?? 0);
  }

  /** On Windows, of the first process alone. */
  async residentBytes(): Promise<number> {
    if (process.platform === "win32") {
      const row = await outputOf("tasklist", [
        "/FI",
        `PID eq ${this.#leader}`,
        "/FO",
        "CSV",
        "/NH",
      ]);
      return Number(/,"([^"]*)"\s*$/.exec(row)?.[1]?.replace(/\D/g, "") ?? 0) * 1024;
    }
    const pids = await this.#living();
    if (pids.length === 0) return 0;
    const kilobytes =
      process.platform === "linux"
        ? pids.map((pid) => /^VmRSS:\s+(\d+)/m.exec(readProc(`${pid}/status`))?.[1] ?? 0)
        : (await outputOf("ps", ["-o", "rss=", "-p", pids.join(",")])).split("\n");
    return kilobytes.reduce<number>((sum, size) => sum + Number(size) * 1024, 0);
  }

  async end(leaderRuns: boolean): Promise<void> {
    if (process.platform === "win32") {
      if (leaderRuns) await outputOf("taskkill", ["/PID", String(this.#leader), "/T", "/F"]);
      return;
    }
    // A child may start another between the listing and the signal, so look until none is left.
    for (let round = 0; round < KILL_ROUNDS; round++) {
      const pids = await this.#living();
      if (round === 0) kill(-this.#leader);
      if (pids.length === 0) return;
      pids.forEach(kill);
      await delay(5 + round);
    }
  }

  async #living(): Promise<number[]> {
    const entries = process.platform === "linux" ? linuxEntries(this.#since) : await psEntries();
    const key = (entry: Entry): string => `${entry.pid}@${entry.started}`;
    const found = new Set(
      entries.filter(
        (entry) =>
          entry.group === this.#leader ||
          this.#members.has(key(entry)) ||
          readProc(`${entry.pid}/environ`).includes(this.#mark),
      ),
    );
    for (const member of found) {
      this.#members.add(key(member));
      for (const entry of entries) if (entry.parent === member.pid) found.add(entry);
    }
    return [...found].map((entry) => entry.pid);
  }
}

function linuxEntries(since: number): Entry[] {
  return readdirSync("/proc").flatMap((name) => {
    const fields = /^\d+$/.test(name) ? statFields(name) : [];
    const started = fields[19];
    if (started === undefined || fields[0] === "Z" || Number(started) < since) return [];
    return { pid: Number(name), parent: Number(fields[1]), group: Number(fields[2]), started };
  });
}

async function psEntries(): Promise<Entry[]> {
  const table = await outputOf("ps", ["-A", "-o", "pid=,ppid=,pgid=,state=,lstart="]);
  return table.split("\n").flatMap((row) => {
    const [pid, parent, group, state, ...started] = row.trim().split(/\s+/);
    if (state === undefined || state.startsWith("Z")) return [];
    return {
      pid: Number(pid),
      parent: Number(parent),
      group: Number(group),
      started: started.join(" "),
    };
  });
}

/** The fields after the program's name, which may itself hold spaces and brackets. */
function statFields(pid: string): string[] {
  const stat = readProc(`${pid}/stat`);
  return stat.slice(stat.lastIndexOf(")") + 2).split(" ");
}

function readProc(path: string): string {
  if (process.platform !== "linux") return "";
  try {
    return readFileSync(`/proc/${path}`, "latin1");
  } catch {
    return "";
  }
}

function kill(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

async function outputOf(program: string, args: string[]): Promise<string> {
  const { stdout } = await execa(program, args, { reject: false, timeout: 5000, stdin: "ignore" });
  return stdout ?? "";
}
