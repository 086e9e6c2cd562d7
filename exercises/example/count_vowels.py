# @socratic-task Write count_vowels(text), which returns how many vowels
# (a, e, i, o, u) the text has. Capital letters count too.


def count_vowels(text):
    pass


# Test cases
assert count_vowels("banana") == 3
assert count_vowels("Apple") == 2
assert count_vowels("") == 0
