import type { Command } from "commander";
import type { Period } from "../../classroom/period";
import { writeReport } from "../../report/classReport";
import { mayBeLearnersFile } from "../../report/fileKinds";
import { readingClass, withClassOptions } from "../classOptions";
import { InputError } from "../errors";
import { print } from "../output";

interface ReportOptions extends Period {
  out: string;
  title?: string;
}

export function addReport(program: Command): void {
  withClassOptions(program.command("report"))
    .description("make one page that shows how a class is doing, and what to teach next")
    .requiredOption("--out <file.html>", "where to write the page")
    .option("--title <text>", "the page's heading")
    .action(async (folder: string, { out, title, ...period }: ReportOptions) => {
      if (mayBeLearnersFile(out)) {
        throw new InputError(
          `${out} could be a learner's file. Give --out another name, ending in .html.`,
        );
      }
      const found = await readingClass(period, (options) =>
        writeReport(folder, out, { ...options, title }),
      );
      print(`Wrote ${out}: ${found}.`);
    });
}
