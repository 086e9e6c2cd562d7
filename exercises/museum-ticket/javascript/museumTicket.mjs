// @socratic-task A museum is free on "Tuesday" and "Sunday", and costs 12 on other
// days. ticketPrice(day) returns the price.
// The code below has a bug. Find it and fix it.

export function ticketPrice(day) {
  if (day === "Tuesday" || "Sunday") {
    return 0;
  }
  return 12;
}
