# @socratic-task Each row of a cinema is text, with "." for a free seat and "x" for a
# taken one. free_by_row(rows) returns a list of how many seats are free in each row.
# The code below has a bug. Find it and fix it.


def free_by_row(rows):
    counts = []
    free = 0
    for row in rows:
        for seat in row:
            if seat == ".":
                free += 1
        counts.append(free)
    return counts
