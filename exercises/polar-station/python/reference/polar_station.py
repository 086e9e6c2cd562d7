def warmest(readings):
    best = readings[0]
    for reading in readings:
        if reading > best:
            best = reading
    return best
