import { realpath } from "node:fs/promises";
import { basename, dirname, join, relative, sep } from "node:path";
import type { Command } from "commander";
import type { CheckSubject } from "../../checks/subject";
import { record } from "../../recording/record";
import { isInside } from "../../system/paths";
import { stepTable } from "../../tutor/steps/stepTable";
import { languageOf } from "../../tutor/source/languages";
import { InputError } from "../errors";
import { readInput } from "../input";
import { print, printJson } from "../output";
import { projectRoot } from "../../system/projectRoot";
import { largestSourceFile } from "./task";

export function addSteps(program: Command): void {
  program
    .command("steps")
    .description("run a program once and list its steps")
    .argument("<file>")
    .option("--call <expression>", "load the file, then record this call")
    .option("--input <text>", "what the program reads from standard input")
    .option("--json", "print the whole recording as JSON")
    .action(async (file: string, options: { call?: string; input?: string; json?: boolean }) => {
      const source = await readInput(file, largestSourceFile);
      const recording = await record(
        await subjectOf(file, source),
        { call: options.call, stdin: options.input },
        { signal: new AbortController().signal },
      );
      if ("problem" in recording) {
        throw recording.wrongUse ? new InputError(recording.problem) : new Error(recording.problem);
      }
      if (options.json) printJson(recording);
      else print(stepTable(recording, source));
    });
}

/** A file outside the working folder has its own folder for a project. */
async function subjectOf(file: string, source: string): Promise<CheckSubject> {
  const directory = await realpath(dirname(file));
  const project = projectRoot();
  const root = project !== undefined && isInside(project, directory) ? project : undefined;
  const path = relative(root ?? directory, join(directory, basename(file))).replaceAll(sep, "/");
  return {
    root,
    path,
    directory,
    language: languageOf(file),
    task: "",
    buffers: { [path]: source },
  };
}
