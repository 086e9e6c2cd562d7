// @socratic-task Two quiz teams hand in their scores as text, such as "42".
// winner(owls, foxes) returns "Owls" or "Foxes", whichever scored more, or "Draw".
// The code below has a bug. Find it and fix it.

export function winner(owls, foxes) {
  if (owls > foxes) {
    return "Owls";
  }
  if (foxes > owls) {
    return "Foxes";
  }
  return "Draw";
}
