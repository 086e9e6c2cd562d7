import { appendFile, mkdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { z } from "zod";
import { readDamagedText } from "../system/textFile";
import { dataFolder } from "../system/dataFolder";

const entrySchema = z.object({
  version: z.literal(1),
  learner: z.object({ name: z.string(), pseudonym: z.boolean() }),
  sessions: z.array(z.string()),
});
export type HandedIn = z.infer<typeof entrySchema>;

const largestLog = 64_000_000;

/** Who handed in which sessions, which tells apart students who share a login. */
export function handInLog(): string {
  return join(dataFolder(), "hand-ins.log");
}

/** Oldest first. A line that cannot be read costs that line alone. */
export async function readHandInLog(): Promise<HandedIn[]> {
  const text = await readDamagedText(handInLog(), largestLog).catch(() => "");
  return text.split("\n").flatMap((line) => {
    try {
      return [entrySchema.parse(JSON.parse(line))];
    } catch {
      return [];
    }
  });
}

export async function addToHandInLog(entry: Omit<HandedIn, "version">): Promise<void> {
  await mkdir(dirname(handInLog()), { recursive: true, mode: 0o700 });
  await appendFile(handInLog(), `\n${JSON.stringify({ version: 1, ...entry })}`, { mode: 0o600 });
}
