# @socratic-task A train leaves on the hour, given from 0 to 23, and travels for a
# whole number of hours. Write arrival_hour(departure, hours), which returns the hour
# on the same clock when it arrives. Leaving at 22 for 9 hours, it arrives at 7.


def arrival_hour(departure, hours):
    pass
