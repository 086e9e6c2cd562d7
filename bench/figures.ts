export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((one, other) => one - other);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))] ?? NaN;
}

/** Prints a figure beside its upper limit, if it has one, and returns whether that was kept. */
export function report(
  name: string,
  value: number,
  unit: string,
  most?: number,
  note?: string,
): boolean {
  const kept = most === undefined || value <= most;
  const target = most === undefined ? "" : `(at most ${most}: ${kept ? "met" : "MISSED"})`;
  const figure = `${Number(value.toFixed(Math.abs(value) < 10 ? 1 : 0))} ${unit}`;
  console.log([name.padEnd(42), figure.padEnd(12), target, note].filter(Boolean).join(" "));
  return kept;
}
