// @socratic-task A walker notes the height at each signpost. Write
// totalClimb(heights), which returns how many metres they went uphill in all. Going
// downhill takes nothing off. For [100, 130, 120, 125], it is 35.

export function totalClimb(heights) {
  // Your code goes here.
}
