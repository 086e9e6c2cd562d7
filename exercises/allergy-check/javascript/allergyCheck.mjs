// @socratic-task isRisky(ingredients, allergies) takes two arrays. It returns true if
// any of a dish's ingredients is among a guest's allergies, and false otherwise.
// The code below has a bug. Find it and fix it.

export function isRisky(ingredients, allergies) {
  for (const ingredient of ingredients) {
    if (allergies.includes(ingredient)) {
      return true;
    } else {
      return false;
    }
  }
}
