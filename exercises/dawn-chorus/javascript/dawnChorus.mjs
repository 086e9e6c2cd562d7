// @socratic-task A birdwatcher notes each sighting as a bird and a number, such as
// ["wren", 2]. Write tally(sightings), which takes an array of these and returns an
// object from each bird to its total.

export function tally(sightings) {
  // Your code goes here.
}
