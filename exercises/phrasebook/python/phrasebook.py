# @socratic-task A phrasebook is a dictionary from English words to Spanish ones.
# Write turn_around(phrasebook), which returns a dictionary from each Spanish word to
# a list of its English words, in alphabetical order. {"cat": "gato"} becomes {"gato":
# ["cat"]}.


def turn_around(phrasebook):
    pass
