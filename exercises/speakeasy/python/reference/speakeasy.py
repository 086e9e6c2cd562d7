def door_opens(spoken, password):
    return spoken.strip().lower() == password.strip().lower()
