# @socratic-task A museum is free on "Tuesday" and "Sunday", and costs 12 on other
# days. ticket_price(day) returns the price.
# The code below has a bug. Find it and fix it.


def ticket_price(day):
    if day == "Tuesday" or "Sunday":
        return 0
    return 12
