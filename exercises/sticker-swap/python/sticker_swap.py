# @socratic-task album_state(stickers, places) takes the numbers of all the stickers
# that you own, and the number of places in the album. One of each number goes in
# the album, and the rest are spares. It returns a list: the empty places, then the
# spares.
# The code below has a bug. Find it and fix it.


def album_state(stickers, places):
    owned = set(stickers)
    empty = places - len(owned)
    spares = 0
    for number in owned:
        spares += list(owned).count(number) - 1
    return [empty, spares]
