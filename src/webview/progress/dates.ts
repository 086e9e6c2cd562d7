export function day(time: number): string {
  return new Date(time).toLocaleDateString(undefined, { month: "short", day: "numeric" });
}

/** A moment still to come, with its time of day, since it may well be today. */
export function upcoming(time: number, now: number): string {
  const clock = new Date(time).toLocaleTimeString(undefined, { timeStyle: "short" });
  const tomorrow = new Date(now);
  tomorrow.setDate(tomorrow.getDate() + 1);
  const date = new Date(time).toDateString();
  if (date === new Date(now).toDateString()) return `today at ${clock}`;
  return `${date === tomorrow.toDateString() ? "tomorrow" : `on ${day(time)}`} at ${clock}`;
}
