def walk(start, legs):
    east, north = start
    for leg in legs:
        paces_east, paces_north = leg
        east += paces_east
        north += paces_north
    return east, north
