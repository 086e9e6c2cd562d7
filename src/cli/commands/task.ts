import type { Command } from "commander";
import { limits } from "../../tutor/limits";
import { taskCommentAt } from "../../tutor/source/taskComment";
import { readInput } from "../input";
import { printJson } from "../output";

/** The most bytes that a character takes in any encoding that we read. */
export const largestSourceFile = limits.file * 4;

export function addTask(program: Command): void {
  program
    .command("task")
    .description("print the task in a file's @socratic-task comment")
    .argument("<file>")
    .action(async (file: string) => {
      const text = await readInput(file, largestSourceFile);
      printJson({ task: taskCommentAt(text)?.text ?? null });
    });
}
