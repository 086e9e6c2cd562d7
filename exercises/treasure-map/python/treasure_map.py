# @socratic-task A place on a map is a tuple (east, north), in paces. walk(start,
# legs) takes a place and a list of legs, each an (east, north) tuple too, and
# returns the place where the walk ends.
# The code below has a bug. Find it and fix it.


def walk(start, legs):
    east, north = start
    for leg in legs:
        paces_north, paces_east = leg
        east += paces_east
        north += paces_north
    return east, north
