import { isAbsolute, relative, sep } from "node:path";

/** With forward slashes. Empty for the folder itself, and undefined for a path outside it. */
export function pathWithin(folder: string, path: string): string | undefined {
  const inside = relative(folder, path);
  const parts = inside.split(sep);
  return parts[0] === ".." || isAbsolute(inside) ? undefined : parts.join("/");
}

export function isInside(folder: string, path: string): boolean {
  return pathWithin(folder, path) !== undefined;
}
