import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";

/** Claims a journal for this process. False while another live process holds it. */
export function claim(journalPath: string): boolean {
  if (isClaimed(journalPath)) return false;
  release(journalPath);
  try {
    writeFileSync(lockOf(journalPath), `${process.pid} ${hostname()}`, { flag: "wx", mode: 0o600 });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
    throw error;
  }
}

export function release(journalPath: string): void {
  rmSync(lockOf(journalPath), { force: true });
}

export function isClaimed(journalPath: string): boolean {
  try {
    const [pid, host] = readFileSync(lockOf(journalPath), "utf8").split(" ");
    // A rebuilt container has another name and other processes, so its locks are stale.
    return host === hostname() && process.kill(Number(pid), 0);
  } catch {
    return false;
  }
}

function lockOf(journalPath: string): string {
  return `${journalPath}.lock`;
}
