import { z } from "zod";
import { journalEventSchema, type JournalEvent } from "../learning/events";

export const journalVersion = 1;

/** One line of a journal: an event, when it happened, and the format's version. */
export const journalLineSchema = z.intersection(
  z.object({ v: z.literal(journalVersion), time: z.number() }),
  journalEventSchema,
);

export function formatLine({ time, type, ...rest }: JournalEvent): string {
  return `${JSON.stringify({ v: journalVersion, time, type, ...rest })}\n`;
}

export interface ParsedJournal {
  events: JournalEvent[];
  /** Lines that were torn, or that a later release wrote. Counted from 1. */
  unreadable: number[];
}

/** A line that cannot be read costs that line alone. */
export function parseJournal(text: string): ParsedJournal {
  const journal: ParsedJournal = { events: [], unreadable: [] };
  for (const [index, line] of text.split("\n").entries()) {
    if (line.trim() === "") continue;
    const event = parseLine(line);
    if (event) journal.events.push(event);
    else journal.unreadable.push(index + 1);
  }
  return journal;
}

function parseLine(line: string): JournalEvent | undefined {
  let raw: { v?: unknown; time?: unknown } | null;
  try {
    raw = JSON.parse(line) as typeof raw;
  } catch {
    return undefined;
  }
  if (raw?.v !== journalVersion || typeof raw.time !== "number") return undefined;
  const { data } = journalEventSchema.safeParse(raw);
  return data && { ...data, time: raw.time };
}
