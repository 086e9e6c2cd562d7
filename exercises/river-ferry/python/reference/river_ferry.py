def crossings(people, seats):
    return (people + seats - 1) // seats
