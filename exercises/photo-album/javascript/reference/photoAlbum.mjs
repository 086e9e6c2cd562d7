import paths from "node:path";

export function caption(path) {
  const photo = paths.parse(path);
  return photo.name;
}
