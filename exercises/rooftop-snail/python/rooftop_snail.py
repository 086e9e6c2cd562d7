# @socratic-task A snail goes up a wall by climb metres each day, and slides back by
# slip metres each night. Once it reaches the roof, it stays there. days_to_roof(wall,
# climb, slip) returns the day on which it arrives. The wall is at least 1 metre high,
# and climb is more than slip.
# The code below has a bug. Find it and fix it.


def days_to_roof(wall, climb, slip):
    height = 0
    day = 0
    while height < wall:
        day += 1
        height += climb
        height -= slip
    return day
