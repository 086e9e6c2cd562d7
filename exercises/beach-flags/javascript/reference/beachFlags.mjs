export function flag(wind) {
  if (wind >= 40) {
    return "closed";
  } else if (wind >= 25) {
    return "red";
  } else if (wind >= 15) {
    return "yellow";
  } else {
    return "green";
  }
}
