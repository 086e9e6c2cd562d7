# @socratic-task A ferry has a number of seats, at least one. Write crossings(people,
# seats), which returns how many times it must leave this bank to carry everyone over.
# 20 people and 10 seats take 2 crossings.


def crossings(people, seats):
    pass
