import { spawn, spawnSync } from "node:child_process";
import { accessSync, constants, statSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";
import { projectPath, root, SetupError } from "./project.mjs";

const windows = process.platform === "win32";

function isExecutable(file) {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/** Every program that matches one of the names or absolute paths, in the order given. */
export function findPrograms(...names) {
  // Debian keeps `ip` in a folder that is not on an ordinary user's PATH.
  const folders = [...projectPath.split(delimiter), ...(windows ? [] : ["/usr/sbin", "/sbin"])];
  const endings = windows ? [".exe", ".cmd", ".bat"] : [""];
  const places = (name) =>
    folders.filter(Boolean).flatMap((folder) => endings.map((end) => join(folder, name + end)));
  return names.flatMap((name) => (isAbsolute(name) ? [name] : places(name))).filter(isExecutable);
}

export const findProgram = (...names) => findPrograms(...names)[0];

/** Starts `[program, ...args]` in the project's root. An undefined value in `env` unsets it. */
export function start([name, ...args], { env, ...options } = {}) {
  const program = findProgram(name) ?? name;
  const settings = { cwd: root, ...options, env: { ...process.env, PATH: projectPath, ...env } };
  // Windows runs batch files only through its shell, which takes one quoted line.
  return windows && /\.(cmd|bat)$/i.test(program)
    ? spawn([program, ...args].map((word) => `"${word}"`).join(" "), { ...settings, shell: true })
    : spawn(program, args, settings);
}

/** Resolves to the exit status and, when `quiet`, the output that would have been shown. */
export function run(command, { quiet = false, ...options } = {}) {
  return new Promise((resolve) => {
    const stdio = quiet ? ["ignore", "pipe", "pipe"] : "inherit";
    const child = start(command, { stdio, ...options });
    let output = "";
    child.stdout?.on("data", (chunk) => (output += chunk));
    child.stderr?.on("data", (chunk) => (output += chunk));
    child.on("error", (error) => {
      if (!quiet) console.error(`Could not start ${command[0]}: ${error.message}`);
      resolve({ status: 127, output: error.message });
    });
    child.on("close", (status) => resolve({ status: status ?? 1, output }));
  });
}

// Copied now, since a test may change the environment before it asks for a tool.
const startingEnv = { ...process.env, PATH: projectPath };

/** Whether the program is there, and this short command succeeds. */
export function works([name, ...args]) {
  const program = findProgram(name);
  if (!program) return false;
  return spawnSync(program, args, { env: startingEnv, stdio: "ignore" }).status === 0;
}

/** Runs a step quietly. When it fails, the error holds the end of its output and `advice`. */
export async function must(command, advice, options) {
  const { status, output } = await run(command, { quiet: true, ...options });
  if (status !== 0) throw new SetupError(`${output.slice(-3000).trim()}\n${advice}`.trim());
}
