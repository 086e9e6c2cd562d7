import { posix } from "node:path";
import { languageOf } from "../tutor/languages";

export const TEST_FILE = /(?:^|[/._-])(?:tests?|spec|checks?|grade)(?:[/._-]|$)|Tests?\.java$/i;

/** Whether a command names a test script or `make test`, and so does more than run the task's file. */
export function namesTests(command: string, taskPath: string): boolean {
  const words = command.replaceAll("\\", "/").split(/[\s"';&|]+/);
  return words.some((word, index) => {
    const isScript = languageOf(word) !== "plaintext" && word.includes(".");
    const isOwn = posix.basename(word) === posix.basename(taskPath);
    return TEST_FILE.test(word) && !isOwn && (isScript || words[index - 1] === "make");
  });
}
