def winner(owls, foxes):
    owls = int(owls)
    foxes = int(foxes)
    if owls > foxes:
        return "Owls"
    if foxes > owls:
        return "Foxes"
    return "Draw"
