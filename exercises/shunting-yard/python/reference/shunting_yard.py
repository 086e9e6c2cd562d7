def make_train(sidings):
    train = ["engine"]
    for siding in sidings:
        train.extend(siding)
    return train
