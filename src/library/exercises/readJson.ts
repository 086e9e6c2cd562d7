import type { z } from "zod";
import { readTextFile } from "../../system/textFile";

const maxBytes = 100_000;

/** For looking around, where a file that is missing or malformed is as good as none. */
export async function readJson<Value>(
  path: string,
  schema: z.ZodType<Value>,
): Promise<Value | undefined> {
  try {
    return schema.parse(JSON.parse(await readTextFile(path, maxBytes)));
  } catch {
    return undefined;
  }
}
