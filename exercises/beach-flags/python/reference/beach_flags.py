def flag(wind):
    if wind >= 40:
        return "closed"
    elif wind >= 25:
        return "red"
    elif wind >= 15:
        return "yellow"
    else:
        return "green"
