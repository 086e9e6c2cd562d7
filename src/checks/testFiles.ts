import { posix } from "node:path";
import { languageOf } from "../tutor/source/languages";

export const testFile = /(?:^|[/._-])(?:tests?|spec|checks?|grade)(?:[/._-]|$)|Tests?\.java$/i;

/** Whether a command names a test script or `make test`, and so does more than run the task's file. */
export function namesTests(command: string, taskPath: string): boolean {
  const words = command.replaceAll("\\", "/").split(/[\s"';&|]+/);
  return words.some((word, index) => {
    const isScript = languageOf(word) !== "plaintext" && word.includes(".");
    const isOwn = posix.basename(word) === posix.basename(taskPath);
    return testFile.test(word) && !isOwn && (isScript || words[index - 1] === "make");
  });
}
