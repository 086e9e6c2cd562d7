import type { z } from "zod";

export type Path = readonly PropertyKey[];
type Holder = Record<PropertyKey, unknown>;

/** More than our schemas are deep, and each round climbs at least one level. */
const mostRounds = 10;

/**
 * What is left once each value that the schema refuses is taken out, with whatever cannot do without
 * it. `standIns` replace keys that the top level cannot do without.
 */
export function soundPart<Value>(
  unchecked: unknown,
  schema: z.ZodType<Value>,
  standIns: object,
): { value?: Value; refused: { path: Path; message: string }[] } {
  const left = structuredClone(unchecked);
  const refused: { path: Path; message: string }[] = [];
  for (let round = 0; round < mostRounds && left !== undefined; round++) {
    const { data, error } = schema.safeParse({ ...standIns, ...(withoutGaps(left) as object) });
    if (!error) return { value: data, refused };
    const faulty = error.issues.map(({ path: shifted, message }) => {
      const path = amongGaps(left, shifted);
      const given = valueAt(left, path);
      if (given === undefined) return path.slice(0, -1);
      // A list that lost all of its entries has had its mistakes named.
      const isEmptied = Array.isArray(given) && given.length > 0 && !given.some(Boolean);
      if (!isEmptied) refused.push({ path, message });
      return path;
    });
    for (const path of faulty) {
      const [holder, key] = [valueAt(left, path.slice(0, -1)), path.at(-1)];
      if (key === undefined) return { refused };
      if (holder) (holder as Holder)[key] = undefined;
    }
  }
  return { refused };
}

function valueAt(value: unknown, path: Path): unknown {
  return path.reduce((holder, key) => (holder as Holder | undefined)?.[key], value);
}

function withoutGaps(value: unknown): unknown {
  if (Array.isArray(value)) return value.filter((it) => it !== undefined).map(withoutGaps);
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).filter(([, it]) => it !== undefined);
  return Object.fromEntries(entries.map(([key, it]) => [key, withoutGaps(it)]));
}

/** A path with its places in lists as the file has them, gaps included. */
function amongGaps(value: unknown, [key, ...rest]: Path): Path {
  if (key === undefined) return [];
  const place = Array.isArray(value)
    ? ([...value.keys()].filter((index) => value[index] !== undefined)[Number(key)] ?? key)
    : key;
  return [place, ...amongGaps(valueAt(value, [place]), rest)];
}
