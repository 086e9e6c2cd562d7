def play(tokens, cost):
    if cost <= tokens:
        tokens = tokens - cost
    return tokens


def tokens_left(tokens, costs):
    for cost in costs:
        tokens = play(tokens, cost)
    return tokens
