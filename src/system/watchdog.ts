import { spawn } from "node:child_process";
import { thisPlatform } from "./platform";

/**
 * Runs a shell script if this process dies, even by SIGKILL, which closes the shell's input.
 * Returns the way to call it off. Windows has no such shell; its job objects end children.
 */
export function onOurDeath(script: string, args: readonly string[]): () => void {
  if (!thisPlatform().isUnix) return () => undefined;
  const watchdog = spawn("/bin/sh", ["-c", `read _; ${script}`, "watchdog", ...args], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  }).on("error", () => undefined);
  return () => void watchdog.kill("SIGKILL");
}
