import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { livingTree } from "../../scripts/lib/processTree.mjs";

function commandOf(pid: number) {
  try {
    return process.platform === "linux"
      ? readFileSync(`/proc/${pid}/cmdline`, "utf8").replaceAll("\0", " ")
      : execFileSync("ps", ["-o", "command=", "-p", String(pid)], { encoding: "utf8" });
  } catch {
    return "";
  }
}

export const descendantsOf = (pid: number) =>
  livingTree([pid]).map((each) => ({ pid: each, command: commandOf(each) }));

export const isAlive = (pid: number) => livingTree([pid]).length > 0;
