import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { wheel } from "../../../scripts/lib/project.mjs";
import { jupyterPython, kernelWheels, pythonOf } from "../../../scripts/testing/python.mjs";

/** A new Python environment that holds a kernel, the packaged wheel, and what that asks for. */
export async function installWheel() {
  const prefix = realpathSync(mkdtempSync(join(tmpdir(), "socratic-kernel-")));
  const python = pythonOf(prefix);
  await execa(jupyterPython, ["-m", "venv", prefix]);
  const offline = ["--no-index", "--find-links", kernelWheels, "--no-compile"];
  await execa(python, ["-m", "pip", "install", ...offline, "ipykernel", wheel]);
  return { prefix, python, remove: () => rmSync(prefix, { recursive: true, force: true }) };
}

export type Environment = Awaited<ReturnType<typeof installWheel>>;

/** The variables of a learner with nothing of this machine's user: no Codex, no keys, no settings. */
export function learnerVariables(home: string) {
  return {
    // Without the kernel's own Python, which the checks must find all the same.
    PATH: [dirname(process.execPath), "/usr/bin", "/bin"].join(":"),
    LANG: "C.UTF-8",
    HOME: home,
    CODEX_HOME: home,
    SOCRATIC_HOME: join(home, "socratic"),
    SOCRATIC_MODEL: "builtin",
  };
}
