def ticket_price(day):
    if day == "Tuesday" or day == "Sunday":
        return 0
    return 12
