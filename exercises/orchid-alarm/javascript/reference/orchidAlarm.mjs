export function alarm(warm, humid) {
  return !(warm && humid);
}
