export function deskMessage(shelves, tag) {
  const number = shelves.indexOf(tag);
  if (number !== -1) {
    return `Shelf ${number}`;
  }
  return "Not here";
}
