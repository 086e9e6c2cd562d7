# @socratic-task A barrel starts empty and holds capacity litres. Any more spills
# over. water_level(showers, capacity) takes a list of the litres that each shower
# brings, and returns the litres in the barrel at the end.
# The code below has a bug. Find it and fix it.


def water_level(showers, capacity):
    for litres in showers:
        level = 0
        level += litres
        if level > capacity:
            level = capacity
    return level
