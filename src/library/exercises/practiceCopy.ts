import { mkdir, readFile, stat, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import { z } from "zod";
import { namesIn, referenceFolder, type Version } from "./loadExercises";
import { readJson } from "./readJson";

const practiceFolderName = "socratic-practice";
/** Names the exercise alone: its bars and misconception would hint at the answer. */
const markerFile = ".socratic-exercise.json";
const markerSchema = z.object({
  id: z.string(),
  language: z.string(),
  opened: z.number().catch(0),
});
type Marker = z.infer<typeof markerSchema>;

/** Where practice copies go: in the workspace folder, else in the home folder. */
export function practiceFolder(root: string = homedir()): string {
  return basename(root) === practiceFolderName ? root : join(root, practiceFolderName);
}

/** Adds the files that the copy lacks, and replaces none. Gives the path of the file to work in. */
export async function makePracticeCopy(
  id: string,
  { language, folder, file }: Version,
  parent: string,
): Promise<string> {
  const copy = join(parent, `${id}-${language}`);
  await copyMissing(folder, copy);
  const marker: Marker = { id, language, opened: Date.now() };
  await writeFile(join(copy, markerFile), `${JSON.stringify(marker)}\n`);
  return join(copy, file);
}

export function readMarker(folder: string): Promise<Marker | undefined> {
  return readJson(join(folder, markerFile), markerSchema);
}

/** The most recently opened first. */
export async function listCopies(parent: string): Promise<Marker[]> {
  const names = await namesIn(parent).catch((): string[] => []);
  const markers = await Promise.all(names.map((name) => readMarker(join(parent, name))));
  return markers
    .filter((marker) => marker !== undefined)
    .toSorted((first, second) => second.opened - first.opened);
}

async function copyMissing(from: string, to: string): Promise<void> {
  await mkdir(to, { recursive: true });
  for (const name of await namesIn(from)) {
    if (name === referenceFolder) continue;
    const [source, target] = [join(from, name), join(to, name)];
    if ((await stat(source)).isDirectory()) await copyMissing(source, target);
    // Written afresh, since a copy of a read-only installation would be read-only too.
    else await writeFile(target, await readFile(source), { flag: "wx" }).catch(unlessPresent);
  }
}

function unlessPresent(error: NodeJS.ErrnoException): void {
  if (error.code !== "EEXIST") throw error;
}
