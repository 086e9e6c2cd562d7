// @socratic-task A frame of an animation is an array of rows, and each row is an array
// of pixels, 0 or 1. nextFrame(frame, row, column) returns a new frame with that one
// pixel flipped. Drawing on either frame must never affect the other.
// The code below has a bug. Find it and fix it.

export function nextFrame(frame, row, column) {
  const following = [...frame];
  following[row][column] = 1 - following[row][column];
  return following;
}
