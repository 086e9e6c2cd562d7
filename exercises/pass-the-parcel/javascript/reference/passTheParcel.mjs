export function countSweets(parcel) {
  let count = 0;
  for (const thing of parcel) {
    if (Array.isArray(thing)) {
      count += countSweets(thing);
    } else if (thing === "sweet") {
      count += 1;
    }
  }
  return count;
}
