import { cp, mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { namesIn, REFERENCE_FOLDER, type Version } from "./library";
import { readJson } from "./readJson";

/** Names the exercise alone: its bars and misconception would hint at the answer. */
const MARKER_FILE = ".socratic-exercise.json";
const markerSchema = z.object({ id: z.string(), language: z.string() });

/** Adds the files that the copy lacks, and replaces none. Gives the path of the file to work in. */
export async function makePracticeCopy(
  id: string,
  { language, folder, file }: Version,
  parent: string,
): Promise<string> {
  const copy = join(parent, `${id}-${language}`);
  await mkdir(copy, { recursive: true });
  for (const name of await namesIn(folder)) {
    if (name === REFERENCE_FOLDER) continue;
    await cp(join(folder, name), join(copy, name), { recursive: true, force: false });
  }
  await writeFile(join(copy, MARKER_FILE), `${JSON.stringify({ id, language })}\n`);
  return join(copy, file);
}

export function readMarker(folder: string): Promise<z.infer<typeof markerSchema> | undefined> {
  return readJson(join(folder, MARKER_FILE), markerSchema);
}
