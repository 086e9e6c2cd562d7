export function endsIn(water, flowsInto) {
  if (!Object.hasOwn(flowsInto, water)) {
    return water;
  }
  return endsIn(flowsInto[water], flowsInto);
}
