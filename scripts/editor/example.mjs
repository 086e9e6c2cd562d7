import { copyFileSync, existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { root } from "../lib/project.mjs";

const name = "count_vowels.py";

/** Copies the example exercise into `folder`, keeping a copy that is there already. */
export function copyExample(folder) {
  const copy = join(folder, name);
  mkdirSync(folder, { recursive: true });
  if (!existsSync(copy)) copyFileSync(join(root, "exercises", "example", name), copy);
  return copy;
}
