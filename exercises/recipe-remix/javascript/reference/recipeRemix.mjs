export function remix(recipe, old, swap) {
  const version = [...recipe];
  for (let index = 0; index < version.length; index++) {
    if (version[index] === old) {
      version[index] = swap;
    }
  }
  return version;
}
