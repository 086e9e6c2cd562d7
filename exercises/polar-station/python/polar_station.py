# @socratic-task warmest(readings) returns the highest of a weather station's
# temperatures. The list always has at least one.
# The code below has a bug. Find it and fix it.


def warmest(readings):
    best = 0
    for reading in readings:
        if reading > best:
            best = reading
    return best
