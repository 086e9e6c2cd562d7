import { writeFile } from "node:fs/promises";
import { join, parse } from "node:path";
import { fileProblem } from "./fileProblem";

/** Saves beside the task's file, never over another, and returns the path. */
export async function saveBeside(file: string, what: string, markdown: string): Promise<string> {
  const { dir, name } = parse(file);
  for (let copy = 1; ; copy++) {
    const path = join(dir, `${name}-${what}${copy > 1 ? `-${copy}` : ""}.md`);
    try {
      await writeFile(path, markdown, { flag: "wx" });
      return path;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "EEXIST") continue;
      throw new Error(fileProblem(`write ${path}`, error), { cause: error });
    }
  }
}
