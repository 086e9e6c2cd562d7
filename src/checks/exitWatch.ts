import { readFile } from "node:fs/promises";
import { seenFrom, taskText } from "./projectFiles";
import type { Scratch } from "./scratch";
import type { CheckSubject } from "./subject";
import { OWN_FOLDER } from "./toolchains";

const EXIT_CALL = /\b_?(?:exit|quit|halt)\s*\(|\bSystemExit\b/i;
const NOTE = `${OWN_FOLDER}/exited`;

const PYTHON_WATCH = String.raw`
import builtins, importlib.machinery, os, sys

def watch(owner, name):
    original = getattr(owner, name)

    def leave(*status):
        caller = sys._getframe(1).f_globals
        file = os.path.realpath(caller.get("__file__") or "")
        if caller.get("__name__") != "__main__" and file == os.environ["CHECKED_FILE"]:
            with open(os.environ["CHECKED_EXIT"], "w") as note:
                note.write(sys.argv[0])
        return original(*status)

    setattr(owner, name, leave)

for owner, name in (sys, "exit"), (os, "_exit"), (builtins, "exit"), (builtins, "quit"):
    watch(owner, name)

# This file hides the installation's own sitecustomize, which must still run.
others = [path for path in sys.path if path != os.path.dirname(__file__)]
hidden = importlib.machinery.PathFinder.find_spec("sitecustomize", others)
if hidden:
    exec(hidden.loader.get_code("sitecustomize"), {"__file__": hidden.origin})
`;

const NODE_WATCH = String.raw`
const { resolve, basename } = require("node:path");
const { CHECKED_FILE, CHECKED_EXIT } = process.env;
const [exit, assert] = [process.exit, console.assert];
process.exit = function (...status) {
  const caller = new Error().stack.split("\n")[2] ?? "";
  const name = basename(CHECKED_FILE);
  const inTask = [name, encodeURI(name)].some((file) => caller.replaceAll("\\", "/").includes("/" + file + ":"));
  const main = resolve(process.argv[1] ?? "");
  if (inTask && !CHECKED_FILE.startsWith(main)) require("node:fs").writeFileSync(CHECKED_EXIT, main);
  return exit.apply(process, status);
};
// On its own, console.assert only prints.
console.assert = (holds, ...message) => {
  if (!holds) process.exitCode = 1;
  assert(holds, ...message);
};
`;

export function callsExit(subject: CheckSubject): boolean {
  return EXIT_CALL.test(taskText(subject));
}

/** Variables that make Python and Node leave a note when the task's file, imported, ends them. */
export async function watchExits(
  subject: CheckSubject,
  scratch: Scratch,
  folder: string,
): Promise<NodeJS.ProcessEnv> {
  const shared = {
    CHECKED_FILE: scratch.path(seenFrom(folder, subject.path)),
    CHECKED_EXIT: scratch.path(NOTE),
  };
  if (subject.language === "python" && callsExit(subject)) {
    await scratch.write(`${OWN_FOLDER}/sitecustomize.py`, PYTHON_WATCH);
    return { ...shared, PYTHONPATH: scratch.path(OWN_FOLDER) };
  }
  if (!/^(?:java|type)script/.test(subject.language)) return {};
  await scratch.write(`${OWN_FOLDER}/watch.cjs`, NODE_WATCH);
  const preload = JSON.stringify(scratch.path(`${OWN_FOLDER}/watch.cjs`));
  return { ...shared, NODE_OPTIONS: `--require ${preload}` };
}

/** The name of the script that the task's file ended, if it ended one. */
export async function endedScript(scratch: Scratch): Promise<string | undefined> {
  const path = await readFile(scratch.path(NOTE), "utf8").catch(() => undefined);
  return path && path.replaceAll("\\", "/").split("/").slice(-2).join("/");
}
