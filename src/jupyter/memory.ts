import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { z } from "zod";
import { notebookFolder } from "../journal/folders";
import { modelChoiceSchema } from "../protocol/messages";

const rememberedSchema = z.object({
  model: modelChoiceSchema.pick({ provider: true, model: true, endpoint: true }).optional(),
  readsAloud: z.boolean().optional(),
  /** The session to bring back when the kernel restarts, and the key of its cell. */
  last: z.object({ id: z.string(), cell: z.string() }).optional(),
});
type Remembered = z.infer<typeof rememberedSchema>;

/** A learner's choices for one notebook. They are kept apart from it, since a notebook is shared. */
export class Memory {
  now: Remembered = {};
  private readonly file: string;

  constructor(notebook: string) {
    const name = createHash("sha256").update(notebook).digest("hex").slice(0, 32);
    this.file = join(notebookFolder(), `${name}.json`);
    try {
      this.now = rememberedSchema.parse(JSON.parse(readFileSync(this.file, "utf8")));
    } catch {
      // Nothing has been chosen yet, or the choices are asked for again.
    }
  }

  keep(change: Remembered): void {
    const before = JSON.stringify(this.now);
    // The schema drops a model's key.
    this.now = rememberedSchema.parse({ ...this.now, ...change });
    if (JSON.stringify(this.now) === before) return;
    try {
      mkdirSync(dirname(this.file), { recursive: true, mode: 0o700 });
      writeFileSync(this.file, JSON.stringify(this.now), { mode: 0o600 });
    } catch {
      // The journal is in the same folder, and the view says when that cannot be written.
    }
  }
}
