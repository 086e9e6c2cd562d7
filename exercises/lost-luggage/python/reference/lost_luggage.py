def find_shelf(shelves, tag):
    for number in range(len(shelves)):
        if shelves[number] == tag:
            return number
    return -1


def desk_message(shelves, tag):
    number = find_shelf(shelves, tag)
    if number != -1:
        return f"Shelf {number}"
    return "Not here"
