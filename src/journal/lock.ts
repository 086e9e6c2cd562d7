import { rm, stat } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { checkSync, lockSync, type LockOptions } from "proper-lockfile";

/** A holder touches its lock every second. One that has not for this long is taken for dead. */
const staleLockMs = 6000;
const longestWaitMs = staleLockMs + 2000;
const pollMs = 200;

/**
 * Takes a journal's lock, and returns the way to give it up. Undefined while another holds it.
 * `onLost` is called if the lock is taken over or deleted, as may happen while a laptop sleeps.
 */
export function claim(journalPath: string, onLost: () => void): (() => void) | undefined {
  try {
    const release = lockSync(journalPath, { ...optionsFor(journalPath), onCompromised: onLost });
    return () => {
      try {
        release();
      } catch {
        // A lock that cannot be removed goes stale by itself.
      }
    };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ELOCKED") return undefined;
    throw error;
  }
}

export function isClaimed(journalPath: string): boolean {
  try {
    return checkSync(journalPath, optionsFor(journalPath));
  } catch {
    return false;
  }
}

/**
 * Waits until a journal can be claimed. False as soon as its holder shows that it is alive, unless
 * it `mayBeLeaving`. A lock is judged by whether it is renewed, since the clock may have been set back.
 */
export async function comesFree(journalPath: string, mayBeLeaving: boolean): Promise<boolean> {
  const lock = lockOf(journalPath);
  let first: number | undefined;
  for (let waited = 0; isClaimed(journalPath); waited += pollMs) {
    const touched = (await stat(lock).catch(() => undefined))?.mtimeMs;
    if (touched === undefined) break;
    first ??= touched;
    if (touched !== first && (!mayBeLeaving || waited >= longestWaitMs)) return false;
    if (touched === first && waited > staleLockMs) {
      await rm(lock, { recursive: true, force: true }).catch(() => undefined);
      break;
    }
    await sleep(pollMs);
  }
  return true;
}

/** Not `.lock`: version 0.1.0 left plain files of that name. */
function lockOf(journalPath: string): string {
  return `${journalPath}.writing`;
}

function optionsFor(journalPath: string): LockOptions {
  return { lockfilePath: lockOf(journalPath), stale: staleLockMs, update: 1000, realpath: false };
}
