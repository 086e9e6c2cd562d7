# @socratic-task One tin of paint covers coverage square metres. tins_for_wall(width,
# height, coverage) returns how many whole tins to buy for two coats on a wall.
# The code below has a bug. Find it and fix it.


import math


def tins_for_area(area, coverage):
    return math.ceil(area / coverage)


def tins_for_wall(width, height, coverage):
    area = width * height * 2
    return tins_for_area(coverage, area)
