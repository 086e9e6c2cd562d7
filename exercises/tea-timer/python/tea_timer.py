# @socratic-task Green tea brews for 120 seconds, and any other for 240. A strong cup
# takes 60 more. brew_seconds(tea, strong) gives a kettle's program the number of
# seconds to wait.
# The code below has a bug. Find it and fix it.


def brew_seconds(tea, strong):
    seconds = 240
    if tea == "green":
        seconds = 120
    if strong:
        seconds += 60
    print(seconds)
