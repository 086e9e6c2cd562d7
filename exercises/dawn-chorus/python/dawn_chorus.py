# @socratic-task A birdwatcher notes each sighting as a bird and a number, such as
# ["wren", 2]. Write tally(sightings), which takes a list of these and returns a
# dictionary from each bird to its total.


def tally(sightings):
    pass
