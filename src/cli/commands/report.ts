import type { Command } from "commander";
import { writeReport } from "../../report/classReport";
import { mayBeLearnersFile } from "../../report/fileKinds";
import {
  readingClass,
  refuseToReplace,
  withClassOptions,
  type ClassOptions,
} from "../classOptions";
import { InputError } from "../errors";
import { print } from "../output";

interface ReportOptions extends ClassOptions {
  out: string;
  title?: string;
}

export function addReport(program: Command): void {
  withClassOptions(program.command("report"))
    .description("make one page that shows how a class is doing, and what to teach next")
    .requiredOption("--out <file.html>", "where to write the page")
    .option("--title <text>", "the page's heading")
    .action(async (folder: string, { out, title, ...given }: ReportOptions) => {
      if (mayBeLearnersFile(out)) {
        throw new InputError(
          `${out} could be a learner's file. Give --out another name, ending in .html.`,
        );
      }
      refuseToReplace(out, [given.roster]);
      const found = await readingClass(given, (options) =>
        writeReport(folder, out, { ...options, title }),
      );
      print(`Wrote ${out}: ${found}.`);
    });
}
