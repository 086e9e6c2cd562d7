# @socratic-task A lift goes up from floor start to floor stop, which is never lower.
# floors_shown(start, stop) returns a list of every floor that its display shows, from
# the one that it leaves to the one where it arrives. The building has no floor 13.
# The code below has a bug. Find it and fix it.


def floors_shown(start, stop):
    shown = []
    for floor in range(start, stop):
        if floor != 13:
            shown.append(floor)
    return shown
