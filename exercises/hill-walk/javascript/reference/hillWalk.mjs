export function totalClimb(heights) {
  let climb = 0;
  for (let index = 1; index < heights.length; index++) {
    climb += Math.max(0, heights[index] - heights[index - 1]);
  }
  return climb;
}
