export function hoursInUse(bookings) {
  let hours = 0;
  let busyUntil = 0;
  for (const [start, end] of [...bookings].sort((a, b) => a[0] - b[0])) {
    hours += Math.max(0, end - Math.max(start, busyUntil));
    busyUntil = Math.max(busyUntil, end);
  }
  return hours;
}
