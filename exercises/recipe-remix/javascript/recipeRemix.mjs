// @socratic-task remix(recipe, old, swap) returns a version of an array of ingredients
// with swap in place of every old. Grandmother's own recipe must stay as it was.
// The code below has a bug. Find it and fix it.

export function remix(recipe, old, swap) {
  const version = recipe;
  for (let index = 0; index < version.length; index++) {
    if (version[index] === old) {
      version[index] = swap;
    }
  }
  return version;
}
