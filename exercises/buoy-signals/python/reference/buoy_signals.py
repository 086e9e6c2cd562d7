def wave_heights(signals):
    heights = []
    for signal in signals:
        try:
            heights.append(int(signal))
        except ValueError:
            continue
    return heights
