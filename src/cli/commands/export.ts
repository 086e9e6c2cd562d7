import { dirname, resolve } from "node:path";
import type { Command } from "commander";
import { courseForMarks } from "../../engine";
import { exportClass, mayReplace, type ExportTargets } from "../../report/exportClass";
import { mayBeLearnersFile } from "../../report/fileKinds";
import { isInside } from "../../system/paths";
import {
  readingClass,
  refuseToReplace,
  withClassOptions,
  type ClassOptions,
} from "../classOptions";
import { InputError } from "../errors";
import { print, warn } from "../output";

interface ExportOptions extends ClassOptions, ExportTargets {
  course?: string;
}

export function addExport(program: Command): void {
  withClassOptions(program.command("export"))
    .description("write a class's work as a gradebook, as marks for Canvas, or as ProgSnap2 tables")
    .option("--gradebook <file.csv>", "a row for each learner and exercise")
    .option("--canvas <file.csv>", "marks that Canvas imports; needs --roster")
    .option("--course <path>", "your course file or its folder, for its points (default: here)")
    .option("--progsnap2 <folder>", "every event and state of the code, for research")
    .action(async (folder: string, options: ExportOptions) => {
      checkTargets(options);
      const { progsnap2, gradebook, canvas } = options;
      const course = canvas
        ? await courseForMarks(options.course, [".", dirname(resolve(folder))]).catch(
            (error: Error) => {
              throw new InputError(error.message);
            },
          )
        : undefined;
      let remarks: string[] = [];
      const found = await readingClass(options, async (reading) => {
        const exported = await exportClass(folder, options, { ...reading, course });
        ({ remarks } = exported);
        return exported;
      });
      for (const remark of remarks) warn(remark);
      print(`Wrote ${[progsnap2, gradebook, canvas].filter(Boolean).join(" and ")}: ${found}.`);
    });
}

function checkTargets({ progsnap2, gradebook, canvas, roster }: ExportOptions): void {
  if (!progsnap2 && !gradebook && !canvas) {
    throw new InputError(
      "Say what to write: --gradebook FILE.csv, --canvas FILE.csv, --progsnap2 FOLDER or several.",
    );
  }
  if (canvas && !roster) {
    throw new InputError(
      "--canvas needs --roster FILE.csv. In Canvas, open Grades, then Export, and name that file.",
    );
  }
  for (const [name, path] of Object.entries({ gradebook, canvas })) {
    if (!path) continue;
    if (mayBeLearnersFile(path)) {
      throw new InputError(
        `${path} could be a learner's file. Give --${name} another name, ending in .csv.`,
      );
    }
    refuseToReplace(path, [roster, name === "canvas" ? gradebook : undefined]);
    if (progsnap2 && isInside(progsnap2, path)) {
      const table = name === "canvas" ? "marks" : name;
      throw new InputError(
        `Each export replaces all of ${progsnap2}. Put the ${table} outside it.`,
      );
    }
  }
  if (progsnap2 && !mayReplace(progsnap2)) {
    throw new InputError(
      `${progsnap2} holds something other than an earlier export. Name a new or empty folder.`,
    );
  }
}
