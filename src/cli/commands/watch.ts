import type { Command } from "commander";
import { watch } from "../terminal/watch";
import { settingsFrom, withTutorOptions, type TutorOptions } from "../tutorOptions";

export function addWatch(program: Command): void {
  withTutorOptions(program.command("watch"))
    .description("tutor in this terminal, following a file's saves")
    .argument("<file>")
    .action((file: string, options: TutorOptions) => watch(file, settingsFrom(options)));
}
