// @socratic-task Shelves are numbered from 0, and each holds one bag's tag.
// deskMessage(shelves, tag) returns a message such as "Shelf 2" for the first shelf
// with that tag, or "Not here".
// The code below has a bug. Find it and fix it.

export function deskMessage(shelves, tag) {
  const number = shelves.indexOf(tag);
  if (number) {
    return `Shelf ${number}`;
  }
  return "Not here";
}
