# @socratic-task Shelves are numbered from 0, and each holds one bag's tag.
# desk_message(shelves, tag) returns a message such as "Shelf 2" for the first shelf
# with that tag, or "Not here".
# The code below has a bug. Find it and fix it.


def find_shelf(shelves, tag):
    for number in range(len(shelves)):
        if shelves[number] == tag:
            return number
    return -1


def desk_message(shelves, tag):
    number = find_shelf(shelves, tag)
    if number:
        return f"Shelf {number}"
    return "Not here"
