def free_by_row(rows):
    counts = []
    for row in rows:
        free = 0
        for seat in row:
            if seat == ".":
                free += 1
        counts.append(free)
    return counts
