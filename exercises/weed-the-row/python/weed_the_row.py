# @socratic-task weed(row) takes every "weed" out of the list that it is given, and
# keeps the other plants in order. It changes that list, and returns nothing.
# The code below has a bug. Find it and fix it.


def weed(row):
    for plant in row:
        if plant == "weed":
            row.remove(plant)
