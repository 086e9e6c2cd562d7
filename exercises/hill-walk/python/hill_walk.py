# @socratic-task A walker notes the height at each signpost. Write
# total_climb(heights), which returns how many metres they went uphill in all. Going
# downhill takes nothing off. For [100, 130, 120, 125], it is 35.


def total_climb(heights):
    pass
