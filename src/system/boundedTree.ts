import { setTimeout as delay } from "node:timers/promises";
import { execa } from "execa";
import type { Platform } from "./platform";
import type { RunningProcess } from "./processTables";

/** Children inherit this variable, which gives away those that have left the process group. */
export const treeVariable = "SOCRATIC_CHECK_RUN";

const killRounds = 50;

/** A process that leads its own group, and everything that it has started. */
export class ProcessTree {
  private readonly mark: string;
  private readonly since: number;
  private readonly members = new Set<string>();

  constructor(
    private readonly leader: number,
    mark: string,
    private readonly platform: Pick<Platform, "processTable" | "endTreeCommand">,
  ) {
    this.mark = `${treeVariable}=${mark}`;
    this.since = platform.processTable.startOf?.(leader) ?? 0;
  }

  /** Of them all, since the first may be a mere launcher, as `py.exe` is. */
  async residentBytes(): Promise<number> {
    return (await this.living()).reduce((sum, member) => sum + member.residentBytes(), 0);
  }

  async end(leaderRuns: boolean): Promise<void> {
    if (this.platform.endTreeCommand) {
      const [program, ...args] = this.platform.endTreeCommand(this.leader);
      if (leaderRuns) await execa(program, args, { reject: false, timeout: 5000, stdin: "ignore" });
      return;
    }
    // A child may start another between the listing and the signal, so look until none is left.
    for (let round = 0; round < killRounds; round++) {
      const members = await this.living();
      if (round === 0) kill(-this.leader);
      if (members.length === 0) return;
      for (const { pid } of members) kill(pid);
      await delay(5 + round);
    }
  }

  private async living(): Promise<RunningProcess[]> {
    const all = await this.platform.processTable.list();
    const entries = all.filter((entry) => entry.started >= this.since);
    const key = (entry: RunningProcess): string => `${entry.pid}@${entry.started}`;
    const found = new Set(
      entries.filter(
        (entry) =>
          (entry.group ?? entry.pid) === this.leader ||
          this.members.has(key(entry)) ||
          entry.hasVariable?.(this.mark),
      ),
    );
    for (const member of found) {
      this.members.add(key(member));
      // On Windows an orphan keeps its parent's number, which a newer process may have taken.
      for (const entry of entries)
        if (entry.parent === member.pid && entry.started >= member.started) found.add(entry);
    }
    return [...found];
  }
}

function kill(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}
