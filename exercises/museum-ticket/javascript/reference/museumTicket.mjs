export function ticketPrice(day) {
  if (day === "Tuesday" || day === "Sunday") {
    return 0;
  }
  return 12;
}
