def arrival_hour(departure, hours):
    return (departure + hours) % 24
