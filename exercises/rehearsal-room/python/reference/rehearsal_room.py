def hours_in_use(bookings):
    hours = 0
    busy_until = 0
    for start, end in sorted(bookings):
        hours += max(0, end - max(start, busy_until))
        busy_until = max(busy_until, end)
    return hours
