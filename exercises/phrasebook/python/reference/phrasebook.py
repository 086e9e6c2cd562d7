def turn_around(phrasebook):
    turned = {}
    for english in sorted(phrasebook):
        turned.setdefault(phrasebook[english], []).append(english)
    return turned
