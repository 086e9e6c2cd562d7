export function turnAround(phrasebook) {
  const turned = {};
  for (const english of Object.keys(phrasebook).sort()) {
    const spanish = phrasebook[english];
    turned[spanish] ??= [];
    turned[spanish].push(english);
  }
  return turned;
}
