import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import type { Cell } from "../protocol/gradedCells";
import { readTextFile } from "../system/textFile";
import { hash } from "../tutor/source/hash";
import { normaliseText } from "../tutor/text/clip";

export interface SavedCell extends Cell {
  /** Stays the same while the learner works on the cell. */
  key: string;
  hasId: boolean;
}

/** Pictures in the outputs make a notebook large. */
const largestNotebook = 50_000_000;
const mostCandidates = 5;

const notebookSchema = z.object({
  cells: z.array(
    z.object({
      id: z.string().optional(),
      cell_type: z.enum(["code", "markdown", "raw"]),
      source: z.union([z.string(), z.array(z.string())]),
      metadata: z.looseObject({ id: z.string().optional().catch(undefined) }).optional(),
    }),
  ),
});

/** IPython drops the empty lines at a cell's start before it numbers the rest. */
export function asRun(code: string): string {
  return normaliseText(code).replace(/^(?:[ \t]*\n)+/, "");
}

/** Undefined for something that is no notebook. */
export function cellsIn(ipynb: unknown): SavedCell[] | undefined {
  let heading = "";
  let since = 0;
  return notebookSchema
    .safeParse(ipynb)
    .data?.cells.filter(({ cell_type }) => cell_type !== "raw")
    .map(({ id, cell_type, source, metadata }) => {
      const isCode = cell_type === "code";
      const text = asRun([source].flat().join(""));
      [heading, since] = isCode ? [heading, since + 1] : [hash(text), 0];
      // Colab keeps a cell's id in its metadata, and older notebooks have none.
      const own = id ?? metadata?.id;
      return { key: own ?? `${heading}-${since}`, hasId: Boolean(own), isCode, text, metadata };
    });
}

/** The notebook's file, read again only when it has changed. */
export class SavedNotebook {
  /** Why it cannot be read just now. */
  problem: string | undefined;
  private readAt: string | undefined;

  constructor(public path: string) {}

  /** Undefined when there is nothing new. */
  async read(): Promise<SavedCell[] | undefined> {
    const info = await stat(this.path).catch(() => undefined);
    const version = `${this.path} ${info?.mtimeMs} ${info?.size}`;
    if (version === this.readAt) return undefined;
    this.readAt = version;
    const cells = await readCells(this.path);
    this.problem = typeof cells === "string" ? cells : undefined;
    return typeof cells === "string" ? undefined : cells;
  }

  /** A kernel is not told when its notebook is renamed, so the cell's id must find it again. */
  async followRename(folder: string, cellId: string): Promise<void> {
    if (await stat(this.path).catch(() => undefined)) return;
    const names = (await readdir(folder).catch(() => [])).filter((it) => it.endsWith(".ipynb"));
    const files = await Promise.all(
      names.map(async (name) => {
        const path = join(folder, name);
        return { path, changed: (await stat(path).catch(() => undefined))?.ctimeMs ?? 0 };
      }),
    );
    const newest = files.toSorted((one, other) => other.changed - one.changed);
    for (const { path } of newest.slice(0, mostCandidates)) {
      const cells = await readCells(path);
      if (typeof cells === "string" || !cells.some(({ key }) => key === cellId)) continue;
      this.path = path;
      return;
    }
  }
}

async function readCells(path: string): Promise<SavedCell[] | string> {
  const damaged = `${path} is not a whole notebook. Save it again.`;
  try {
    return cellsIn(JSON.parse(await readTextFile(path, largestNotebook))) ?? damaged;
  } catch (error) {
    return error instanceof SyntaxError ? damaged : (error as Error).message;
  }
}
