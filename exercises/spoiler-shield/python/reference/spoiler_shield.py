def shield(review, culprit):
    return review.replace(culprit, "???")
