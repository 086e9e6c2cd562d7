// @socratic-task A parcel is an array. Each thing in it is text, such as "sweet" or
// "sticker", or another parcel. Write countSweets(parcel), which returns how many
// times "sweet" is in it, at any depth.

export function countSweets(parcel) {
  // Your code goes here.
}
