// @socratic-task A phrasebook is an object from English words to Spanish ones. Write
// turnAround(phrasebook), which returns an object from each Spanish word to an array
// of its English words, in alphabetical order. {"cat": "gato"} becomes {"gato":
// ["cat"]}.

export function turnAround(phrasebook) {
  // Your code goes here.
}
