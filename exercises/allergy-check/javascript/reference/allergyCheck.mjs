export function isRisky(ingredients, allergies) {
  for (const ingredient of ingredients) {
    if (allergies.includes(ingredient)) {
      return true;
    }
  }
  return false;
}
