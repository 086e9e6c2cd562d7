import type { JournalEvent } from "../learning/events";

/** Both ends are included. */
export interface Period {
  since?: number;
  until?: number;
}

const written =
  /^(\d{4}-\d\d-\d\d)(?:[T ]((?:[01]\d|2[0-3]):\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d:?\d\d)?)?$/i;

/** Local time, unless the text names an offset. A day stands for its first or its last moment. */
export function parseBound(text: string, end: keyof Period, now: number): number | undefined {
  const daysAgo = ["today", "yesterday"].indexOf(text.trim().toLowerCase());
  let day = new Date(now);
  if (daysAgo >= 0) {
    day.setDate(day.getDate() - daysAgo);
  } else {
    const [, date, clock, zone = ""] = written.exec(text.trim()) ?? [];
    // `Date` would read the 30th of February as a day in March.
    if (date === undefined || !new Date(date).toJSON()?.startsWith(date)) return undefined;
    day = new Date(`${date}T${clock ?? "12:00"}${zone.toUpperCase()}`);
    if (clock) return Number.isNaN(day.getTime()) ? undefined : day.getTime();
  }
  return end === "since" ? day.setHours(0, 0, 0, 0) : day.setHours(23, 59, 59, 999);
}

/** A session with any activity in the period, as it stood at the period's end. Else nothing. */
export function within(events: JournalEvent[], period: Period): JournalEvent[] {
  const { since = -Infinity, until = Infinity } = period;
  const soFar = events.filter(({ time }) => time <= until);
  return soFar.some(({ time }) => time >= since) ? soFar : [];
}
