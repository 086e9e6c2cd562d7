def weed(row):
    for plant in list(row):
        if plant == "weed":
            row.remove(plant)
