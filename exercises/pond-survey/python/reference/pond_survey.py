def pond_size(field, row, column):
    seen = set()

    def explore(y, x):
        inside = 0 <= y < len(field) and 0 <= x < len(field[y])
        if not inside or field[y][x] != "~" or (y, x) in seen:
            return 0
        seen.add((y, x))
        return 1 + explore(y - 1, x) + explore(y + 1, x) + explore(y, x - 1) + explore(y, x + 1)

    return explore(row, column)
