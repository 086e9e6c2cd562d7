def album_state(stickers, places):
    owned = set(stickers)
    empty = places - len(owned)
    spares = 0
    for number in owned:
        spares += stickers.count(number) - 1
    return [empty, spares]
