export function badge(name, town) {
  return name + ", visiting from " + town;
}
