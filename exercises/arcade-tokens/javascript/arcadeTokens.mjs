// @socratic-task A player walks past arcade machines, and plays each one that they can
// still afford. tokensLeft(tokens, costs) takes their tokens and an array of the
// machines' costs, and returns the tokens that they have at the end.
// The code below has a bug. Find it and fix it.

function play(tokens, cost) {
  if (cost <= tokens) {
    tokens = tokens - cost;
  }
  return tokens;
}

export function tokensLeft(tokens, costs) {
  for (const cost of costs) {
    play(tokens, cost);
  }
  return tokens;
}
