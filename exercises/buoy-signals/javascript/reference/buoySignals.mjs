function decode(signal) {
  if (!/^\d+$/.test(signal)) {
    throw new SyntaxError(`Garbled signal: ${signal}`);
  }
  return Number(signal);
}

export function waveHeights(signals) {
  const heights = [];
  for (const signal of signals) {
    try {
      heights.push(decode(signal));
    } catch {
      continue;
    }
  }
  return heights;
}
