# @socratic-task Orchids are happy only while the greenhouse is both warm and humid.
# alarm(warm, humid) takes two True or False readings, and returns True whenever the
# orchids are not happy.
# The code below has a bug. Find it and fix it.


def alarm(warm, humid):
    return not warm and not humid
