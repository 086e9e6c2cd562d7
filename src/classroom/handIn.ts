import { z } from "zod";
import { journalEventSchema, type JournalEvent } from "../learning/events";
import { limits } from "../tutor/limits";

export const handInFormat = "socratic-hand-in";
export const handInVersion = 1;

const header = {
  format: z.literal(handInFormat),
  version: z.literal(handInVersion),
  /** In milliseconds since the epoch, like every time in the file. */
  created: z.number(),
  /** Nothing in the file links a pseudonym to a name. */
  learner: z.object({ name: z.string().trim().min(1).max(limits.name), pseudonym: z.boolean() }),
  /** When false, every field that would hold code or a program's output is empty. */
  withCode: z.boolean(),
};

/** What a learner gives a teacher: the shareable events of the tutoring sessions that they chose. */
export const handInSchema = z.object({
  ...header,
  sessions: z.array(
    z.object({
      events: z.array(z.intersection(z.object({ time: z.number() }), journalEventSchema)),
    }),
  ),
});

export interface HandIn extends Omit<z.infer<typeof handInSchema>, "sessions"> {
  sessions: { events: JournalEvent[] }[];
}

const outlineSchema = z.object({
  ...header,
  sessions: z.array(z.object({ events: z.array(z.unknown()) })),
});

export function formatHandIn(handIn: HandIn): string {
  return `${JSON.stringify(handIn, undefined, 1)}\n`;
}

/** An event that cannot be read costs that event alone, and is counted in `lost`. */
export function parseHandIn(text: string): { handIn: HandIn; lost: number } | { problem: string } {
  let raw: { format?: unknown; version?: unknown } | null;
  try {
    raw = JSON.parse(text) as typeof raw;
  } catch {
    return { problem: "It is cut off or damaged. Ask for it again." };
  }
  if (raw?.format !== handInFormat) return { problem: "It is not a hand-in." };
  if (typeof raw.version === "number" && raw.version > handInVersion) {
    return { problem: "A newer release wrote it. Update Socratic Tutor to read it." };
  }
  const { data, error } = outlineSchema.safeParse(raw);
  if (!data) {
    return { problem: `Its "${error.issues[0]?.path.join(".")}" is not valid. Ask for it again.` };
  }
  let lost = 0;
  const sessions = data.sessions.map((session) => {
    const events = session.events.flatMap((event) => parseEvent(event) ?? []);
    lost += session.events.length - events.length;
    return { events };
  });
  return { handIn: { ...data, sessions }, lost };
}

function parseEvent(raw: unknown): JournalEvent | undefined {
  const { data } = journalEventSchema.safeParse(raw);
  if (!data) return undefined;
  const { time } = raw as { time?: unknown };
  return typeof time === "number" ? { ...data, time } : undefined;
}
