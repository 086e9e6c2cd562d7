# @socratic-task A dive's score is the sum of the judges' marks, leaving out one
# highest mark and one lowest. With fewer than three marks, the score is 0. Write
# dive_score(marks). For [6, 9, 7, 4], it is 13.


def dive_score(marks):
    pass
