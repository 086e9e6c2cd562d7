// @socratic-task caption(path) takes the path of a photo, such as trips/rome.jpg,
// and returns its file name without the folder or the ending.
// The code below has a bug. Find it and fix it.

import paths from "node:path";

export function caption(path) {
  const photo = parse(path);
  return photo.name;
}
