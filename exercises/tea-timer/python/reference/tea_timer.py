def brew_seconds(tea, strong):
    seconds = 240
    if tea == "green":
        seconds = 120
    if strong:
        seconds += 60
    return seconds
