// @socratic-task Orchids are happy only while the greenhouse is both warm and humid.
// alarm(warm, humid) takes two true or false readings, and returns true whenever the
// orchids are not happy.
// The code below has a bug. Find it and fix it.

export function alarm(warm, humid) {
  return !warm && !humid;
}
