export function nextFrame(frame, row, column) {
  const following = frame.map((pixels) => [...pixels]);
  following[row][column] = 1 - following[row][column];
  return following;
}
