import { copyFileSync, existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { works } from "../lib/programs.mjs";
import { root } from "../lib/project.mjs";

/** Copies the examples into `folder`, keeping copies that are there already. Gives the first. */
export function copyExample(folder) {
  const hasPython = ["python3", "python", "py"].some((name) => works([name, "--version"]));
  const names = hasPython ? ["average.py", "count_vowels.py"] : ["average.js"];
  mkdirSync(folder, { recursive: true });
  for (const name of names) {
    const copy = join(folder, name);
    if (!existsSync(copy)) copyFileSync(join(root, "exercises", "example", name), copy);
  }
  return join(folder, names[0]);
}
