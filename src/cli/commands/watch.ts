import type { Command } from "commander";
import { InputError } from "../errors";
import { watch } from "../terminal/watch";
import { settingsFrom, withTutorOptions, type TutorOptions } from "../tutorOptions";

const inNotebooks =
  "Open it in VS Code, or tutor it in Jupyter: run `pip install ./jupyter` in a clone of Socratic Tutor, then `%load_ext socratic_tutor` in a cell. docs/jupyter.md has the details.";

export function addWatch(program: Command): void {
  withTutorOptions(program.command("watch"))
    .description("tutor in this terminal, following a file's saves")
    .argument("<file>")
    .action((file: string, options: TutorOptions) => {
      if (/\.ipynb$/i.test(file)) throw new InputError(`${file} is a notebook. ${inNotebooks}`);
      return watch(file, settingsFrom(options));
    });
}
