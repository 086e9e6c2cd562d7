def tally(sightings):
    totals = {}
    for bird, number in sightings:
        totals[bird] = totals.get(bird, 0) + number
    return totals
