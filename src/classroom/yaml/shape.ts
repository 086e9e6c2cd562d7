import { z } from "zod";

/** The part of JSON Schema that our YAML files use. */
export interface Shape {
  type: "object" | "array" | "string" | "boolean" | "number" | "integer";
  description?: string;
  properties?: Record<string, Shape>;
  required?: string[];
  items?: Shape;
  enum?: string[];
  const?: number;
  default?: unknown;
  examples?: string[];
}

export function shapeOf(schema: z.ZodType): Shape {
  return z.toJSONSchema(schema, { io: "input" }) as Shape;
}

/** `Highest rung`, `highest-rung` and `highestRung` are one name. */
function fold(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, "");
}

export function nameAmong(names: readonly string[], typed: string): string | undefined {
  return names.find((name) => fold(name) === fold(typed));
}

/** The name that a misspelling shares the most pairs of letters with, if it shares enough. */
export function closestName(names: readonly string[], typed: string): string | undefined {
  const pairsOf = (name: string): string[] =>
    [...` ${fold(name)}`].map((letter, index, all) => letter + (all[index + 1] ?? " "));
  const pairs = new Set(pairsOf(typed.slice(0, 60)));
  const likeness = (name: string): number =>
    (2 * pairsOf(name).filter((pair) => pairs.has(pair)).length) /
    (pairsOf(name).length + pairs.size);
  return names
    .filter((name) => likeness(name) >= 0.5)
    .toSorted((first, second) => likeness(second) - likeness(first))[0];
}

/** The keys, such as `help`, under which a key belongs. "" is the top level. */
export function homesOf(key: string, shape: Shape, parent = ""): string[] {
  const properties = (shape.items ?? shape).properties ?? {};
  return [
    ...(nameAmong(Object.keys(properties), key) ? [parent] : []),
    ...Object.entries(properties).flatMap(([name, inner]) => homesOf(key, inner, name)),
  ];
}
