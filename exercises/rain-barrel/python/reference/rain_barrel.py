def water_level(showers, capacity):
    level = 0
    for litres in showers:
        level += litres
        if level > capacity:
            level = capacity
    return level
