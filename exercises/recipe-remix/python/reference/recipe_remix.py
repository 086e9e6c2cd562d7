def remix(recipe, old, swap):
    version = list(recipe)
    for index in range(len(version)):
        if version[index] == old:
            version[index] = swap
    return version
