// @socratic-task flowsInto is an object from each river to the water that it joins.
// endsIn(water, flowsInto) follows the flow, and returns the first water that flows
// into nothing else. Water never flows in a circle.
// The code below has a bug. Find it and fix it.

export function endsIn(water, flowsInto) {
  if (!Object.hasOwn(flowsInto, water)) {
    return water;
  }
  endsIn(flowsInto[water], flowsInto);
}
