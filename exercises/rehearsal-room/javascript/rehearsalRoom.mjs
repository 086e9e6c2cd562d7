// @socratic-task Bands book a shared room from one whole hour to a later one, such as
// [9, 12], in any order. Write hoursInUse(bookings), which returns for how many hours
// at least one band is there. For [[9, 12], [11, 14]], it is 5.

export function hoursInUse(bookings) {
  // Your code goes here.
}
