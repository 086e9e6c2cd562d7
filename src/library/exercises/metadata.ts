import { readYamlOrThrow } from "../../classroom/yaml/readYaml";
import type { Concept } from "../../learning/concepts";
import { exerciseSchema, type ExerciseMetadata } from "../../learning/exercise";
import { readTextFile } from "../../system/textFile";

export const metadataFile = "exercise.yaml";
const maxBytes = 20_000;
const proseKey = /^(?:title|transfer|explain|apply|retain)$/;

/** Throws an error that names the file, the line and the mistake. */
export async function readMetadata(
  path: string,
  own: readonly Concept[],
): Promise<ExerciseMetadata> {
  // Text pasted from a web page has no-break spaces, which YAML does not take for spaces.
  const source = (await readTextFile(path, maxBytes)).replaceAll("\u00a0", " ");
  return readYamlOrThrow(path, source, exerciseSchema(own), {
    isCutShort: (key, _text, after) => proseKey.test(key) && /^ #\S/.test(after),
  });
}
