// @socratic-task albumState(stickers, places) takes the numbers of all the stickers
// that you own, and the number of places in the album. One of each number goes in
// the album, and the rest are spares. It returns an array: the empty places, then
// the spares.
// The code below has a bug. Find it and fix it.

export function albumState(stickers, places) {
  const owned = new Set(stickers);
  const empty = places - owned.size;
  let spares = 0;
  for (const number of owned) {
    spares += [...owned].filter((sticker) => sticker === number).length - 1;
  }
  return [empty, spares];
}
