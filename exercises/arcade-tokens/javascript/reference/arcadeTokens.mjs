function play(tokens, cost) {
  if (cost <= tokens) {
    tokens = tokens - cost;
  }
  return tokens;
}

export function tokensLeft(tokens, costs) {
  for (const cost of costs) {
    tokens = play(tokens, cost);
  }
  return tokens;
}
