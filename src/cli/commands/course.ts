import { realpath, stat } from "node:fs/promises";
import { dirname } from "node:path";
import type { Command } from "commander";
import { courseFile } from "../../classroom/course/schema";
import { checkCourse } from "../../engine";
import { fileProblem } from "../../system/fileProblem";
import { InputError } from "../errors";
import { print } from "../output";

export function addCourse(program: Command): void {
  program
    .command("course")
    .description("work with a course file")
    .command("check")
    .description("list a course's tasks and mistakes, and run its checks")
    .argument("[dir]", "the course's folder", ".")
    .option("--references <dir>", "a folder of solutions, laid out like the course")
    .action(async (dir: string, { references }: { references?: string }) => {
      const found = await checkCourse(await folderAt(dir), {
        references: references && (await folderAt(references)),
        signal: new AbortController().signal,
        describe: printSection,
      });
      if (!found)
        throw new InputError(
          `There is no ${courseFile} in ${dir} or above it. Add one, or name the course's folder.`,
        );
      const { mistakes, notes } = found;
      if (notes.length > 0) printSection("Worth a look", notes.map(bullet));
      const count = `${mistakes.length} ${mistakes.length === 1 ? "mistake" : "mistakes"}`;
      if (mistakes.length > 0) printSection(count, mistakes.map(bullet));
      else print("No mistakes.");
      process.exitCode = mistakes.length > 0 ? 1 : 0;
    });
}

/** The course file's own path will do as well. */
async function folderAt(given: string): Promise<string> {
  try {
    const isFolder = (await stat(given)).isDirectory();
    return await realpath(isFolder ? given : dirname(given));
  } catch (error) {
    throw new InputError(fileProblem(`read ${given}`, error));
  }
}

function bullet(text: string): string {
  return `- ${text.replaceAll("\n", "\n    ")}`;
}

function printSection(title: string, lines: string[]): void {
  print([title, ...lines.map((line) => `  ${line}`), ""].join("\n"));
}
