# @socratic-task remix(recipe, old, swap) returns a version of a list of ingredients
# with swap in place of every old. Grandmother's own recipe must stay as it was.
# The code below has a bug. Find it and fix it.


def remix(recipe, old, swap):
    version = recipe
    for index in range(len(version)):
        if version[index] == old:
            version[index] = swap
    return version
