import { readdirSync, readFileSync } from "node:fs";

export interface RunningProcess {
  pid: number;
  parent: number;
  /** Windows has no process groups. */
  group?: number;
  /** Larger for a later process. With `pid`, it tells one from another that had the same number. */
  started: number;
  residentBytes(): number;
  /** Whether its environment holds this `NAME=value`. Only Linux tells. */
  hasVariable?(entry: string): boolean;
}

/** How one system lists its processes. Those that have ended are left out. */
export interface ProcessTable {
  /** How often it is worth asking. */
  pollMs: number;
  list(): Promise<RunningProcess[]>;
  /** When a process started, where that can be known at once. */
  startOf?(pid: number): number;
}

export const procTable: ProcessTable = {
  pollMs: 100,
  startOf: (pid) => Number(statFields(String(pid))[19] ?? 0),
  list: async () =>
    readdirSync("/proc").flatMap((name): RunningProcess | [] => {
      const fields = /^\d+$/.test(name) ? statFields(name) : [];
      if (fields[19] === undefined || fields[0] === "Z") return [];
      return {
        pid: Number(name),
        parent: Number(fields[1]),
        group: Number(fields[2]),
        started: Number(fields[19]),
        residentBytes: () =>
          Number(/^VmRSS:\s+(\d+)/m.exec(readProc(`${name}/status`))?.[1] ?? 0) * 1024,
        hasVariable: (entry) => readProc(`${name}/environ`).includes(entry),
      };
    }),
};

export const psTable: ProcessTable = {
  pollMs: 400,
  list: async () =>
    readPs(await outputOf("ps", "-A", "-o", "pid=,ppid=,pgid=,state=,rss=,lstart=")),
};

export function readPs(listing: string): RunningProcess[] {
  return listing.split("\n").flatMap((row) => {
    const [pid, parent, group, state, kilobytes, ...date] = row.trim().split(/\s+/);
    if (state === undefined || state.startsWith("Z")) return [];
    return {
      pid: Number(pid),
      parent: Number(parent),
      group: Number(group),
      started: Date.parse(date.join(" ")),
      residentBytes: () => Number(kilobytes) * 1024,
    };
  });
}

/** Cmdlets and properties alone, which a school's locked-down PowerShell still allows. */
const listProcesses =
  "Get-CimInstance Win32_Process | ForEach-Object { ($_.ProcessId, $_.ParentProcessId, $_.WorkingSetSize, $_.CreationDate.Ticks) -join ' ' }";

export function powerShellTable(powerShell: string): ProcessTable {
  return {
    pollMs: 400,
    list: async () =>
      readPowerShell(
        await outputOf(powerShell, "-NoProfile", "-NonInteractive", "-Command", listProcesses),
      ),
  };
}

export function readPowerShell(listing: string): RunningProcess[] {
  return [...listing.matchAll(/^(\d+) (\d+) (\d+) (\d+)/gm)].map(
    ([, pid, parent, bytes, ticks]) => ({
      pid: Number(pid),
      parent: Number(parent),
      started: Number(ticks),
      residentBytes: () => Number(bytes),
    }),
  );
}

/** The fields after the program's name, which may itself hold spaces and brackets. */
function statFields(pid: string): string[] {
  const stat = readProc(`${pid}/stat`);
  return stat.slice(stat.lastIndexOf(")") + 2).split(" ");
}

function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, "latin1");
  } catch {
    return "";
  }
}

async function outputOf(program: string, ...args: string[]): Promise<string> {
  // The extension imports this file too, and should not load execa as it starts.
  const { execa } = await import("execa");
  // Without the locale, `ps` would write dates in the learner's language.
  const options = { reject: false, timeout: 5000, stdin: "ignore", env: { LC_ALL: "C" } } as const;
  return (await execa(program, args, options)).stdout ?? "";
}
