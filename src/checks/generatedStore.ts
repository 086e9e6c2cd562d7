import { createHash, randomUUID } from "node:crypto";
import { mkdir, readdir, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { deflateSync, inflateSync } from "node:zlib";
import { z } from "zod";
import { readTextFile } from "../system/textFile";
import type { CheckSubject } from "./subject";

const storeVersion = 1;
const maxBytes = 1e6;
const fileName = /^([\da-f]{16})\.json$/;

export const caseKindSchema = z.enum(["returns", "prints", "stdin"]);
export type CaseKind = z.infer<typeof caseKindSchema>;

const casesSchema = z.array(z.object({ id: z.string(), input: z.string(), expected: z.string() }));
const fileSchema = z.object({
  version: z.literal(storeVersion),
  task: z.string(),
  language: z.string(),
  createdAt: z.string(),
  kind: caseKindSchema,
  disputed: z.array(z.string()),
  /** Compressed, so that nobody reads an expected value by accident. This is not encryption. */
  cases: z.string(),
});

export type CaseSet = Omit<z.infer<typeof fileSchema>, "version" | "cases"> & {
  cases: z.infer<typeof casesSchema>;
};

export function taskKey({ language, task }: CheckSubject): string {
  const text = task.normalize().trim().replace(/\s+/g, " ");
  return createHash("sha256").update(`${language}\n${text}`).digest("hex").slice(0, 16);
}

/** One file of cases for each task, readable by the user alone. */
export class GeneratedStore {
  private readonly folder: string;

  constructor(dataFolder: string) {
    this.folder = join(dataFolder, "generated-cases");
  }

  async keys(): Promise<string[]> {
    const names = await readdir(this.folder).catch(() => []);
    return names.flatMap((name) => fileName.exec(name)?.[1] ?? []);
  }

  /** A damaged file counts as none, and is written afresh. One from a newer version is kept. */
  async read(key: string): Promise<CaseSet | "newer" | undefined> {
    try {
      const json: unknown = JSON.parse(await readTextFile(this.path(key), maxBytes));
      if (z.object({ version: z.number().gt(storeVersion) }).safeParse(json).success)
        return "newer";
      const { version: _version, cases, ...rest } = fileSchema.parse(json);
      const packed = inflateSync(Buffer.from(cases, "base64"), { maxOutputLength: maxBytes });
      return { ...rest, cases: casesSchema.parse(JSON.parse(packed.toString())) };
    } catch {
      return undefined;
    }
  }

  async write(key: string, set: CaseSet): Promise<void> {
    const cases = deflateSync(JSON.stringify(set.cases)).toString("base64");
    const text = JSON.stringify({ version: storeVersion, ...set, cases }, null, 2);
    await mkdir(this.folder, { recursive: true, mode: 0o700 });
    const draft = join(this.folder, `${randomUUID()}.tmp`);
    try {
      await writeFile(draft, `${text}\n`, { mode: 0o600 });
      await rename(draft, this.path(key));
    } finally {
      await rm(draft, { force: true });
    }
  }

  async remove(key: string): Promise<void> {
    if (fileName.test(`${key}.json`)) await rm(this.path(key), { force: true });
  }

  private path(key: string): string {
    return join(this.folder, `${key}.json`);
  }
}
