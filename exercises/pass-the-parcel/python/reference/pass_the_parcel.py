def count_sweets(parcel):
    count = 0
    for thing in parcel:
        if isinstance(thing, list):
            count += count_sweets(thing)
        elif thing == "sweet":
            count += 1
    return count
