import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { readYamlOrThrow } from "../../classroom/yaml/readYaml";
import { fileProblem } from "../../system/fileProblem";
import { shippedFolder } from "../../system/shippedFolder";
import { readTextFile } from "../../system/textFile";
import { journeysFileSchema, type Journey } from "./journey";

const maxBytes = 1_000_000;
const exactKeys = ["code", "output", "solution"];

/** The shipped journeys, then those in `more`. Throws an error that names any mistake. */
export async function loadJourneys(more?: string): Promise<Journey[]> {
  const paths = await filesIn(shippedFolder("journeys"));
  if (more !== undefined) paths.push(...(await filesIn(more)));
  const journeys: Journey[] = [];
  for (const path of paths) {
    const source = await readTextFile(path, maxBytes);
    const file = readYamlOrThrow(path, source, journeysFileSchema, { exactKeys });
    for (const journey of file.journeys) {
      if (journeys.some(({ id }) => id === journey.id))
        throw new Error(`${path}: another journey has the id "${journey.id}". Choose a new one.`);
      journeys.push(journey);
    }
  }
  return journeys;
}

/** Throws an error that lists the kinds, if no journey is of this one. */
export function ofKind(journeys: Journey[], wanted: string): Journey[] {
  const chosen = journeys.filter(({ kind }) => kind === wanted);
  if (chosen.length > 0) return chosen;
  const kinds = [...new Set(journeys.map(({ kind }) => `"${kind}"`))];
  throw new Error(`No journey is of the kind "${wanted}". Use one of ${kinds.join(", ")}.`);
}

async function filesIn(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch((error: unknown) => {
    throw new Error(fileProblem(`open ${folder} as a folder`, error), { cause: error });
  });
  const files = names.filter((name) => /^[^.].*\.ya?ml$/i.test(name)).toSorted();
  if (files.length === 0)
    throw new Error(`${folder} holds no .yaml file. Name the folder that holds your journeys.`);
  return files.map((name) => join(folder, name));
}
