export function winner(owls, foxes) {
  owls = Number(owls);
  foxes = Number(foxes);
  if (owls > foxes) {
    return "Owls";
  }
  if (foxes > owls) {
    return "Foxes";
  }
  return "Draw";
}
