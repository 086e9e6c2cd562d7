import { nameAmong, shapeOf, type Shape } from "../yaml/shape";
import { courseSchema } from "./schema";

export interface Completion {
  label: string;
  insert: string;
  detail?: string;
}

const keyLine = /^( *(?:- +)?)([\w-]+):/;

/** What may be typed at the end of `before`. It goes by indentation, since the YAML is half written. */
export function completionsAfter(before: string): Completion[] {
  const above = before.split(/\r?\n/);
  const line = above.pop() ?? "";
  if (line.includes("#")) return [];
  const [, lead = /^ *(?:- +)?/.exec(line)?.[0] ?? "", key] = keyLine.exec(line) ?? [];
  const keys = key === undefined ? [] : [key];
  let column = lead.length;
  for (const earlier of above.toReversed()) {
    const [, indent = "", name] = keyLine.exec(earlier) ?? [];
    if (name === undefined || indent.length >= column) continue;
    keys.unshift(name);
    column = indent.length;
  }

  const shape = keys.reduce(inside, shapeOf(courseSchema));
  const { properties, type, enum: names, examples } = shape?.items ?? shape ?? {};
  const values = type === "boolean" ? ["true", "false"] : (names ?? examples ?? []);
  if (!properties) return values.map((label) => ({ label, insert: label }));
  return Object.entries(key === undefined ? properties : {}).map(([label, { description }]) => ({
    label,
    insert: `${label}: `,
    detail: description,
  }));
}

function inside(shape: Shape | undefined, key: string): Shape | undefined {
  const properties = (shape?.items ?? shape)?.properties ?? {};
  return properties[nameAmong(Object.keys(properties), key) ?? ""];
}
