import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { dataFolder } from "../system/dataFolder";

/** Facts about models that outlast a restart. Each is a file that holds when it was noted. */
export function modelMemoryFolder(): string {
  return join(dataFolder(), "models");
}

export function remember(fact: string): void {
  try {
    mkdirSync(modelMemoryFolder(), { recursive: true, mode: 0o700 });
    writeFileSync(pathOf(fact), String(Date.now()));
  } catch {
    // It is only found out again after the next start.
  }
}

/** In milliseconds since the epoch. */
export function rememberedAt(fact: string): number | undefined {
  try {
    return Number(readFileSync(pathOf(fact), "utf8")) || undefined;
  } catch {
    return undefined;
  }
}

function pathOf(fact: string): string {
  return join(modelMemoryFolder(), encodeURIComponent(fact));
}
