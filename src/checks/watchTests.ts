import { readFile } from "node:fs/promises";
import { delimiter } from "node:path";
import nodeWatch from "./programs/exitWatch.cjs?raw";
import pythonFailure from "./programs/checked_failure.py?raw";
import pythonNotes from "./programs/checked_notes.py?raw";
import pythonPytest from "./programs/checked_pytest.py?raw";
import pythonUnittest from "./programs/checked_unittest.py?raw";
import pythonWatch from "./programs/checked_watch.py?raw";
import { seenFrom, taskText } from "./projectFiles";
import type { Scratch } from "./scratch";
import type { CheckSubject } from "./subject";
import { ownFolder } from "./toolchains";

const exitCall = /\b_?(?:exit|quit|halt)\s*\(|\bSystemExit\b/i;
const exitNotePath = `${ownFolder}/exited`;
export const pythonReportPath = `${ownFolder}/report.jsonl`;
const pythonModules = {
  sitecustomize: pythonWatch,
  checked_notes: pythonNotes,
  checked_failure: pythonFailure,
  checked_unittest: pythonUnittest,
  checked_pytest: pythonPytest,
};

export function callsExit(subject: CheckSubject): boolean {
  return exitCall.test(taskText(subject));
}

/**
 * Variables that make Python and Node leave a note when the task's file, imported, ends them,
 * and make Python report its tests.
 */
export async function watchTests(
  subject: CheckSubject,
  scratch: Scratch,
  folder: string,
): Promise<NodeJS.ProcessEnv> {
  const shared = {
    CHECKED_FILE: scratch.path(seenFrom(folder, subject.path)),
    CHECKED_EXIT: scratch.path(exitNotePath),
  };
  if (subject.language === "python") {
    for (const [name, text] of Object.entries(pythonModules))
      await scratch.write(`${ownFolder}/${name}.py`, text);
    return {
      ...shared,
      CHECKED_REPORT: scratch.path(pythonReportPath),
      CHECKED_PROJECT: scratch.path(seenFrom(folder, ".")),
      // Python looks beside a script for its imports, and tests may be in a folder of their own.
      PYTHONPATH: [scratch.path(ownFolder), scratch.path(".")].join(delimiter),
    };
  }
  if (!/^(?:java|type)script/.test(subject.language)) return {};
  await scratch.write(`${ownFolder}/watch.cjs`, nodeWatch);
  const preload = JSON.stringify(scratch.path(`${ownFolder}/watch.cjs`));
  return { ...shared, NODE_OPTIONS: `--require ${preload}` };
}

/** The name of the script that the task's file ended, if it ended one. */
export async function endedScript(scratch: Scratch): Promise<string | undefined> {
  const path = await readFile(scratch.path(exitNotePath), "utf8").catch(() => undefined);
  return path && path.replaceAll("\\", "/").split("/").slice(-2).join("/");
}
