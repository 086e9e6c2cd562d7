import { join } from "node:path";
import { findBrowser } from "../editor/browser.mjs";
import { ensureCodeServer, hasCodeServer } from "../editor/codeServer.mjs";
import { installFromConda, installSystemPackages } from "../lib/install.mjs";
import { findProgram, works } from "../lib/programs.mjs";
import { cache } from "../lib/project.mjs";
import { isPrepared, prepareModel, smallest } from "../localModel/ollama.mjs";
import { hasJUnit, installJUnit } from "./junit.mjs";
import { graderTool, jupyterTool, notebookTool, pythonTool } from "./python.mjs";

const linux = process.platform === "linux";
const otherEditors = join(cache, "other-editors");
export const otherEditor = (name) => join(otherEditors, "bin", name);

const fromConda = "Install micromamba, mamba or conda; `npm test` then downloads this.";

function systemTool(debianPackage, isReady) {
  return {
    advice: `Install it (on Debian: sudo apt-get install ${debianPackage}).`,
    isReady,
    install: () => installSystemPackages(debianPackage),
  };
}

/** The program is run, since macOS and Windows have stand-ins that only offer to install it. */
const program = (debianPackage, ...command) => systemTool(debianPackage, () => works(command));

/**
 * What tests may need beyond Node, in the order of installing. Each tool can tell whether it
 * `isReady`, and has `advice` on getting it. Its `install` throws a SetupError when it cannot.
 */
export const tools = {
  unix: {
    advice: "Use Linux, macOS or WSL, with bash and the basic commands on PATH.",
    isReady: () =>
      process.platform !== "win32" && ["bash", "cat", "rm"].every((name) => findProgram(name)),
  },
  ps: systemTool("procps", () => process.platform !== "win32" && Boolean(findProgram("ps"))),
  openssl: program("openssl", "openssl", "version"),
  tmux: program("tmux", "tmux", "-V"),
  "espeak-ng": program("espeak-ng", "espeak-ng", "--version"),
  python3: program("python3", "python3", "--version"),
  gcc: program("build-essential", "gcc", "--version"),
  "g++": program("g++", "g++", "--version"),
  make: program("make", "make", "--version"),
  gdb: program("gdb", "gdb", "-nx", "-batch", "-ex", "python import gdb"),
  valgrind: program("valgrind", "valgrind", "--version"),
  javac: program("default-jdk-headless", "javac", "-version"),
  go: program("golang-go", "go", "version"),
  cargo: program("cargo", "cargo", "--version"),
  chromium: systemTool("chromium", () => Boolean(findBrowser())),
  sandbox: {
    advice: "Use macOS, or on Linux install bubblewrap and allow unprivileged user namespaces.",
    isReady: () =>
      process.platform === "darwin" ||
      works(["bwrap", "--unshare-all", "--ro-bind", "/", "/", process.execPath, "--version"]),
    install: () => installSystemPackages("bubblewrap"),
  },
  unshare: {
    advice: "Use Linux, and allow unprivileged user namespaces.",
    isReady: () => linux && works(["unshare", "-rm", "true"]),
  },
  junit: {
    advice: "Install a JDK and Maven; `npm test` then gets this from Maven Central.",
    isReady: hasJUnit,
    install: installJUnit,
  },
  pytest: pythonTool("pytest", "pytest"),
  ipython: pythonTool("ipython", "ipython", "ipykernel", "jupyter_client"),
  graders: graderTool("graders", "check50==3.5.0", "okpy==1.18.1"),
  "notebook-tools": notebookTool(
    "notebook-tools",
    "nbgrader==0.9.6",
    "otter-grader==7.0.0",
    "matplotlib",
    "pygame-ce",
  ),
  jupyter: jupyterTool(
    "jupyter",
    ["jupyterlab==4.7.0", "notebook==7.7.0"],
    ["anywidget==0.11.0", "ipykernel"],
  ),
  ruff: pythonTool("ruff", "ruff==0.17.8"),
  // Later versions no longer know what Python 3.8's library lacks.
  mypy: pythonTool("mypy", "mypy==1.15.0", "types-gdb==16.3.0.20260712", "anywidget==0.11.0"),
  "other-editors": {
    advice: fromConda,
    isReady: () => ["nvim", "hx"].every((name) => works([otherEditor(name), "--version"])),
    install: () => installFromConda(otherEditors, "nvim>=0.11", "helix>=25.07"),
  },
  "code-server": { advice: fromConda, isReady: hasCodeServer, install: ensureCodeServer },
  ollama: {
    advice: fromConda,
    isReady: () => isPrepared(smallest),
    install: () => prepareModel(smallest),
  },
};
