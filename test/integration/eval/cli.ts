import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";

const program = join(fileURLToPath(new URL("../../..", import.meta.url)), "dist", "socratic.cjs");

/** Runs the built program. */
export function socratic(...args: string[]) {
  return execa(process.execPath, [program, ...args], { reject: false });
}
