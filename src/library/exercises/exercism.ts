import { basename, dirname, join, posix, relative, sep } from "node:path";
import { z } from "zod";
import type { Lesson } from "../../learning/events";
import { readTextFile } from "../../system/textFile";
import { shortenTask } from "../../tutor/task/shorten";
import { readJson } from "./readJson";

/** A track's repository uses the first; a downloaded exercise, the second. */
const configPaths = [".meta/config.json", ".exercism/config.json"];
const configSchema = z.object({
  files: z.object({ solution: z.array(z.string()) }),
  blurb: z.string().optional(),
});
/** Java's solutions lie deepest, in src/main/java and a package. */
const mostLevels = 6;
const maxBytes = 200_000;

/** Reads the configuration and the instructions, and never an example solution. */
export async function findExercism(
  filePath: string,
): Promise<{ lesson: Lesson; task?: string } | undefined> {
  let folder = filePath;
  for (let level = 0; level < mostLevels && folder !== dirname(folder); level++) {
    folder = dirname(folder);
    const configs = configPaths.map((name) => readJson(join(folder, name), configSchema));
    const config = (await Promise.all(configs)).find(Boolean);
    if (!config) continue;
    const path = relative(folder, filePath).split(sep).join("/");
    if (!config.files.solution.some((it) => posix.normalize(it) === path)) return undefined;
    const slug = basename(folder);
    const title = slug.replaceAll("-", " ").replace(/^./, (first) => first.toUpperCase());
    const task = (await instructions(folder)) || config.blurb;
    return {
      lesson: { id: `exercism/${slug}`, title, concepts: [] },
      ...(task && { task: shortenTask(task) }),
    };
  }
  return undefined;
}

async function instructions(folder: string): Promise<string> {
  const read = (name: string): Promise<string> =>
    readTextFile(join(folder, name), maxBytes).catch(() => "");
  const own = await read(".docs/instructions.md");
  const text = own
    ? `${own}\n${await read(".docs/instructions.append.md")}`
    : await read("README.md");
  // A README opens with a welcome and a lesson, and closes with credits.
  const start = Math.max(0, text.search(/^#+ Instructions *$/m));
  const [body = ""] = text.slice(start).split(/^## Source *$/m);
  return body
    .replace(/^#+ Instructions(?: append)? *$/gim, "")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}
