# @socratic-task A player walks past arcade machines, and plays each one that they can
# still afford. tokens_left(tokens, costs) takes their tokens and a list of the
# machines' costs, and returns the tokens that they have at the end.
# The code below has a bug. Find it and fix it.


def play(tokens, cost):
    if cost <= tokens:
        tokens = tokens - cost
    return tokens


def tokens_left(tokens, costs):
    for cost in costs:
        play(tokens, cost)
    return tokens
