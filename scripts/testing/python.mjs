import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { installSystemPackages } from "../lib/install.mjs";
import { must, works } from "../lib/programs.mjs";
import { cache, say } from "../lib/project.mjs";

const windows = process.platform === "win32";
const binOf = (environment) => join(environment, windows ? "Scripts" : "bin");
export const pythonOf = (environment) =>
  join(binOf(environment), windows ? "python.exe" : "python");
const shared = join(cache, "python");
const forGraders = join(cache, "python-graders");
const forNotebooks = join(cache, "notebook-graders");
const forJupyter = join(cache, "jupyter");
/** The programs of the virtual environment that holds most Python tools. */
export const pythonBin = binOf(shared);
export const python = pythonOf(shared);
export const notebookPython = pythonOf(forNotebooks);
export const graderBin = binOf(forGraders);
export const jupyterPython = pythonOf(forJupyter);
/** What a learner's kernel needs, downloaded and not installed. */
export const kernelWheels = join(forJupyter, "wheels");

/** A tool made of these packages from PyPI. Changing the list installs it again. */
export function pythonTool(name, ...packages) {
  return toolIn(shared, name, packages);
}

/** The same, in an environment apart: okpy pins packages at versions too old for the other tools. */
export function graderTool(name, ...packages) {
  return toolIn(forGraders, name, packages);
}

/** Also apart, so that tests have a Python with packages that the usual one lacks. */
export function notebookTool(name, ...packages) {
  return toolIn(forNotebooks, name, packages);
}

/** Jupyter's servers, and the wheels from which a test makes a clean kernel with no network. */
export function jupyterTool(name, servers, kernel) {
  return toolIn(forJupyter, name, servers, kernel);
}

function toolIn(environment, name, packages, downloads = []) {
  const interpreter = pythonOf(environment);
  const stamp = join(environment, `${name}.installed`);
  const wanted = [...packages, ...downloads].join(" ");
  return {
    advice: "Install Python 3 with its venv module; `npm test` then gets this from PyPI.",
    isReady: () =>
      existsSync(interpreter) && existsSync(stamp) && readFileSync(stamp, "utf8") === wanted,
    async install() {
      if (!works(["python3", "-c", "import ensurepip"]))
        await installSystemPackages("python3-venv");
      say(`Installing ${wanted} in ${environment}`);
      if (!existsSync(interpreter)) {
        await must(
          ["python3", "-m", "venv", "--clear", environment],
          "Python made no environment.",
        );
      }
      const pip = (...args) =>
        must([interpreter, "-m", "pip", ...args], "Check your access to PyPI.");
      await pip("install", ...packages);
      if (downloads.length > 0) await pip("download", "--dest", kernelWheels, ...downloads);
      writeFileSync(stamp, wanted);
    },
  };
}
