// @socratic-task The doorkeeper listens for a password, and cannot hear capitals, or
// spaces before and after it. Write doorOpens(spoken, password), which returns true
// when the two sound the same to the doorkeeper, and false otherwise.

export function doorOpens(spoken, password) {
  // Your code goes here.
}
