# @socratic-task The doorkeeper listens for a password, and cannot hear capitals, or
# spaces before and after it. Write door_opens(spoken, password), which returns True
# when the two sound the same to the doorkeeper, and False otherwise.


def door_opens(spoken, password):
    pass
