import type { z } from "zod";
import { readTextFile } from "../system/textFile";
import { InputError, messageOf } from "./errors";
import { warn } from "./output";

const largestRowFile = 64_000_000;

export async function readInput(path: string, maxBytes: number): Promise<string> {
  try {
    const text = await readTextFile(path, maxBytes);
    if (text.includes("\uFFFD"))
      warn(`socratic: some letters in ${path} could not be read. Save it as UTF-8.`);
    return text;
  } catch (error) {
    throw new InputError(messageOf(error));
  }
}

/** Reads all of a JSON Lines file first, so that a mistake in it is found before any work is done. */
export async function readRows<Row>(path: string, schema: z.ZodType<Row>): Promise<Row[]> {
  const text = await readInput(path, largestRowFile);
  return text.split("\n").flatMap((line, index) => {
    if (line.trim() === "") return [];
    const where = `${path}, line ${index + 1}`;
    let value: unknown;
    try {
      value = JSON.parse(line);
    } catch {
      throw new InputError(`${where} is not JSON. Write one whole JSON object on each line.`);
    }
    const row = schema.safeParse(value);
    if (row.success) return [row.data];
    const [issue] = row.error.issues;
    const field = issue?.path.length ? `"${issue.path.join(".")}"` : "the row";
    throw new InputError(`${where}: check ${field}. ${issue?.message}.`);
  });
}
