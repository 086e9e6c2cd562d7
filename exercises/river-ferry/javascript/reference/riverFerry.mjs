export function crossings(people, seats) {
  return Math.ceil(people / seats);
}
