def runner_in(finishers, place):
    if 1 <= place <= len(finishers):
        return finishers[place - 1]
    return None
