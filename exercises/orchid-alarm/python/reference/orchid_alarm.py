def alarm(warm, humid):
    return not (warm and humid)
