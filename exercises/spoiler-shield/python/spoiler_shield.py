# @socratic-task shield(review, culprit) returns a review of a mystery novel with
# "???" in place of every mention of the culprit. Capitals must match.
# The code below has a bug. Find it and fix it.


def shield(review, culprit):
    review.replace(culprit, "???")
    return review
