def total_climb(heights):
    climb = 0
    for index in range(1, len(heights)):
        climb += max(0, heights[index] - heights[index - 1])
    return climb
