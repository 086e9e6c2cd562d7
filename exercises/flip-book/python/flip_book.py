# @socratic-task A frame of an animation is a list of rows, and each row is a list of
# pixels, 0 or 1. next_frame(frame, row, column) returns a new frame with that one
# pixel flipped. Drawing on either frame must never affect the other.
# The code below has a bug. Find it and fix it.


def next_frame(frame, row, column):
    following = list(frame)
    following[row][column] = 1 - following[row][column]
    return following
