def floors_shown(start, stop):
    shown = []
    for floor in range(start, stop + 1):
        if floor != 13:
            shown.append(floor)
    return shown
