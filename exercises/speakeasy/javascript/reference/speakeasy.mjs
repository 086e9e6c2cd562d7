export function doorOpens(spoken, password) {
  return spoken.trim().toLowerCase() === password.trim().toLowerCase();
}
