export function weed(row) {
  for (const plant of [...row]) {
    if (plant === "weed") {
      row.splice(row.indexOf(plant), 1);
    }
  }
}
