def next_frame(frame, row, column):
    following = [list(pixels) for pixels in frame]
    following[row][column] = 1 - following[row][column]
    return following
