export function makeTrain(sidings) {
  const train = ["engine"];
  for (const siding of sidings) {
    train.push(...siding);
  }
  return train;
}
