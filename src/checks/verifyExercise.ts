import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { readTextFile } from "../system/textFile";
import type { CheckReport } from "../tutor/completion/checkReport";
import { limits } from "../tutor/limits";
import { taskCommentAt } from "../tutor/source/taskComment";
import { findOffers } from "./offers";
import { runChecks } from "./runChecks";
import type { CheckSubject } from "./subject";
import { referenceFolder, type Exercise, type Version } from "../library/exercises/loadExercises";
import { makePracticeCopy } from "../library/exercises/practiceCopy";

/** Tries a practice copy as a learner would get it. Gives what is wrong, or undefined. */
export async function verifyExercise(
  { info, command }: Exercise,
  version: Version,
  signal: AbortSignal,
): Promise<string | undefined> {
  const parent = await mkdtemp(join(tmpdir(), "socratic-verify-"));
  try {
    const path = await makePracticeCopy(info.id, version, parent);
    const task = taskCommentAt(await readTextFile(path, limits.file))?.text;
    if (!task) return `${version.file} has no task. Add an @socratic-task comment.`;
    const check = (): Promise<CheckReport> => checkCopy(path, version, task, command, signal);

    const starter = await check();
    if (starter.outcome === "not-run") return `The checks did not run. ${starter.output}`;
    if (starter.outcome === "passed") return "The starter passes. Add a check that it fails.";

    await writeFile(path, await readFile(join(version.folder, referenceFolder, version.file)));
    const { outcome, output, failures } = await check();
    if (outcome === "passed") return undefined;
    const failed = failures.map(({ input }) => `Failed: ${input.trim().replaceAll("\n", " ")}`);
    return ["The reference does not pass.", output, ...failed].join("\n");
  } catch (error) {
    return (error as Error).message;
  } finally {
    await rm(parent, { recursive: true, force: true });
  }
}

async function checkCopy(
  path: string,
  { language, file }: Version,
  task: string,
  command: string | undefined,
  signal: AbortSignal,
): Promise<CheckReport> {
  const folder = dirname(path);
  const buffers = { [file]: await readTextFile(path, limits.file) };
  const subject: CheckSubject = {
    root: folder,
    directory: folder,
    path: file,
    language,
    task,
    buffers,
  };
  const [offer] = [
    ...(await findOffers(subject, { command, only: "command" })),
    ...(await findOffers(subject, { only: "cases" })),
  ];
  if (!offer)
    throw new Error(`${file} has no checks. Add tests, a case file, answers or a command.`);
  return (await runChecks(offer, subject, { signal })).report;
}
