import { realpath } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Command } from "commander";
import { checkOnce } from "../../engine";
import { checksTally, failureText } from "../../protocol/wording";
import type { CheckReport } from "../../tutor/completion/checkReport";
import { languageOf } from "../../tutor/source/languages";
import { InputError } from "../errors";
import { readInput } from "../input";
import { print, printJson } from "../output";
import { projectRoot } from "../../system/projectRoot";
import { largestSourceFile } from "./task";

export function addCheck(program: Command): void {
  program
    .command("check")
    .description("run a file's checks once")
    .argument("<file>")
    .option("--command <text>", "run this test command in place of the checks that are found")
    .option("--json", "print the report as JSON")
    .action(async (file: string, { command, json }: { command?: string; json?: boolean }) => {
      if (command?.trim() === "") throw new InputError("--command is empty. Give a test command.");
      const text = await readInput(file, largestSourceFile);
      const uri = pathToFileURL(join(await realpath(dirname(file)), basename(file))).href;
      const place = { uri, language: languageOf(file), root: projectRoot() };
      const report = await checkOnce(place, text, command?.trim(), new AbortController().signal);
      if (json) printJson({ ...report, command: undefined, task: report.task ?? null });
      else print(reportText(report));
      process.exitCode = report.outcome === "passed" ? 0 : 1;
    });
}

function reportText(report: CheckReport): string {
  const isDoubtful = report.outcome === "passed" && !report.conclusive;
  return [
    `Checks: ${checksTally(report)}.`,
    ...report.failures.map((failure) => `- ${failureText(failure)}`),
    report.output,
    ...(isDoubtful ? ["This pass alone does not verify the task."] : []),
  ].join("\n");
}
