# @socratic-task Each fold doubles the thickness of a sheet of paper. Write
# folds(thickness, height), which returns the fewest folds that make the sheet at
# least height thick. Both numbers are above zero. A sheet of 1 reaches 5 after 3
# folds.


def folds(thickness, height):
    pass
