import { join } from "node:path";
import { findProgram, must, succeeds } from "../lib/programs.mjs";
import { cache, say, SetupError } from "../lib/project.mjs";

const venv = join(cache, "kernel");
export const kernelPython = join(venv, "bin", "python");

/** Prepares the real Python kernel that notebook journeys run their cells in. */
export async function ensureKernel() {
  if (await succeeds([kernelPython, "-c", "import ipykernel, jupyter_client"])) return;
  const python = findProgram("python3", "python");
  if (!python) throw new SetupError("Notebook journeys need Python 3. Install it and try again.");
  say(`Installing ipykernel in ${venv}`);
  await must(
    [python, "-m", "venv", "--clear", venv],
    "Python could not make a virtual environment (on Debian: sudo apt-get install python3-venv).",
  );
  await must(
    [kernelPython, "-m", "pip", "install", "ipykernel", "jupyter_client"],
    "Could not install ipykernel. Check your connection to PyPI and try again.",
  );
}
