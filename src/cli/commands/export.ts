import type { Command } from "commander";
import type { Period } from "../../classroom/period";
import { exportClass, mayReplace, type ExportTargets } from "../../report/exportClass";
import { mayBeLearnersFile } from "../../report/fileKinds";
import { isInside } from "../../system/paths";
import { readingClass, withClassOptions } from "../classOptions";
import { InputError } from "../errors";
import { print } from "../output";

export function addExport(program: Command): void {
  withClassOptions(program.command("export"))
    .description("write a class's work as a gradebook, or as ProgSnap2 tables")
    .option("--gradebook <file.csv>", "a row for each learner and exercise")
    .option("--progsnap2 <folder>", "every event and state of the code, for research")
    .action(async (folder: string, options: Period & ExportTargets) => {
      const { progsnap2, gradebook } = options;
      if (!progsnap2 && !gradebook) {
        throw new InputError(
          "Say what to write: --gradebook FILE.csv, --progsnap2 FOLDER or both.",
        );
      }
      if (gradebook && mayBeLearnersFile(gradebook)) {
        throw new InputError(
          `${gradebook} could be a learner's file. Give --gradebook another name, ending in .csv.`,
        );
      }
      if (progsnap2 && gradebook && isInside(progsnap2, gradebook)) {
        throw new InputError(
          `Each export replaces all of ${progsnap2}. Put the gradebook outside it.`,
        );
      }
      if (progsnap2 && !mayReplace(progsnap2)) {
        throw new InputError(
          `${progsnap2} holds something other than an earlier export. Name a new or empty folder.`,
        );
      }
      const found = await readingClass(options, (reading) => exportClass(folder, options, reading));
      print(`Wrote ${[progsnap2, gradebook].filter(Boolean).join(" and ")}: ${found}.`);
    });
}
