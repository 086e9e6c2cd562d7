def days_to_roof(wall, climb, slip):
    height = 0
    day = 0
    while height < wall:
        day += 1
        height += climb
        if height < wall:
            height -= slip
    return day
