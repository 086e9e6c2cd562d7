import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { alertFolder, writePrivately } from "../../journal/alertOutbox";

const answerSchema = z.object({
  version: z.literal(1),
  /** Present when alerts were accepted. */
  name: z.string().optional(),
  time: z.number(),
});
export type AlertAnswer = z.infer<typeof answerSchema>;

export function keyFor(...parts: string[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 32);
}

/** The learner's answers. Each is read afresh, so that a withdrawal in one window holds in all. */
export class AlertConsents {
  constructor(private readonly folder = join(alertFolder(), "answers")) {}

  /** An answer that cannot be read is none, so the learner is asked again. */
  get(key: string): AlertAnswer | undefined {
    try {
      return answerSchema.parse(JSON.parse(readFileSync(this.pathOf(key), "utf8")));
    } catch {
      return undefined;
    }
  }

  set(key: string, name: string | undefined): void {
    writePrivately(this.pathOf(key), { version: 1, name, time: Date.now() } satisfies AlertAnswer);
  }

  private pathOf(key: string): string {
    return join(this.folder, `${key}.json`);
  }
}
