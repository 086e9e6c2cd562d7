import { parse } from "node:path";
import { z } from "zod";
import { readYamlOrThrow } from "../../classroom/yaml/readYaml";
import { readTextFile } from "../../system/textFile";
import { pageKinds, type HandbookPage } from "../../tutor/handbook/page";
import { programmingConcepts } from "../../tutor/model/conceptIds";

const maxBytes = 20_000;
const maxIdLength = 40;
const layout = /^(?<head>\s*---[ \t]*\n.*?)^---[ \t]*$(?<body>.*)/ms;

const text = (least: number): z.ZodString =>
  z
    .string()
    .trim()
    .min(least, least > 1 ? `must have at least ${least} characters` : "must not be empty")
    .max(200, "must have at most 200 characters");
const list = (entry: z.ZodString): z.ZodType<string[]> =>
  z.array(entry).max(30, "must have at most 30 entries").default([]);

const frontMatter = z.strictObject({
  title: text(1),
  kind: z.enum(pageKinds).default("concept"),
  concept: z.enum(programmingConcepts).optional(),
  asks: list(text(1)),
  // A shorter fragment would turn up in any message.
  errors: list(text(5)),
});

/** Throws an error that names the file, the cause and the next step. */
export async function readPage(path: string): Promise<HandbookPage> {
  const id = parse(path).name;
  if (id.length > maxIdLength) {
    throw new Error(`${path} has a name of over ${maxIdLength} characters. Shorten it.`);
  }
  const parts = layout.exec(await readTextFile(path, maxBytes));
  const { head = "", body = "" } = parts?.groups ?? {};
  if (parts?.index !== 0) {
    throw new Error(
      `${path} does not start with a title. Start it with three lines: "---", "title: Your title" and "---".`,
    );
  }
  // The opening dashes stay, so that lines are numbered as in the file.
  const fields = readYamlOrThrow(path, head.replaceAll("\u00a0", " "), frontMatter, {
    isCutShort: (key, _text, after) => !["kind", "concept"].includes(key) && after.startsWith(" #"),
  });
  if (body.trim() === "") throw new Error(`${path} has no text. Write it below the second "---".`);
  return { id, ...fields, body: body.trim() };
}
