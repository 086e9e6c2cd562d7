# @socratic-task A list holds the runners in the order that they finished. Write
# runner_in(finishers, place), which returns the runner in that place: the winner's
# place is 1. If nobody has that place, it returns None.


def runner_in(finishers, place):
    pass
