export function albumState(stickers, places) {
  const owned = new Set(stickers);
  const empty = places - owned.size;
  let spares = 0;
  for (const number of owned) {
    spares += stickers.filter((sticker) => sticker === number).length - 1;
  }
  return [empty, spares];
}
