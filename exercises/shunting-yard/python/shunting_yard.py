# @socratic-task Each siding holds a list of wagons. make_train(sidings) returns one
# list: "engine", and then every wagon, siding by siding.
# The code below has a bug. Find it and fix it.


def make_train(sidings):
    train = ["engine"]
    for siding in sidings:
        train.append(siding)
    return train
