# @socratic-task A buoy radios each wave's height as a whole number in text, but
# static garbles some of them. wave_heights(signals) returns a list of all the heights
# that can be read, in order.
# The code below has a bug. Find it and fix it.


def wave_heights(signals):
    heights = []
    try:
        for signal in signals:
            heights.append(int(signal))
    except ValueError:
        pass
    return heights
