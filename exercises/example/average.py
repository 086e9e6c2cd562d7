# @socratic-task Average the marks.
# A -1 only says that the list has ended.


def average(marks):
    total = 0
    count = 0
    for mark in marks:
        total += mark
        count += 1
        if mark == -1:
            break
    return total / count


print(average([6, 8, -1]))

# This should print 7.0. To see why not:
# 1. Choose "Start Socratic session",
#    above line 1.
# 2. Choose "Watch it run", bottom left.
# With no editor, type /watch.
