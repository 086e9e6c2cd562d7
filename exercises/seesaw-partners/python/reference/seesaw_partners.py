def seesaw_pairs(weights, tolerance):
    pairs = 0
    for first in range(len(weights)):
        for second in range(first + 1, len(weights)):
            if abs(weights[first] - weights[second]) <= tolerance:
                pairs += 1
    return pairs
