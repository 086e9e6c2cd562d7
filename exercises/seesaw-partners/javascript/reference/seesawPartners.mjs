export function seesawPairs(weights, tolerance) {
  let pairs = 0;
  for (let first = 0; first < weights.length; first++) {
    for (let second = first + 1; second < weights.length; second++) {
      if (Math.abs(weights[first] - weights[second]) <= tolerance) {
        pairs += 1;
      }
    }
  }
  return pairs;
}
