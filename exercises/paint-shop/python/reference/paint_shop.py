import math


def tins_for_area(area, coverage):
    return math.ceil(area / coverage)


def tins_for_wall(width, height, coverage):
    area = width * height * 2
    return tins_for_area(area, coverage)
