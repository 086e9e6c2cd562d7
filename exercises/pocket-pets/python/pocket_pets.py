# @socratic-task Each Pet has a name, and learns tricks of its own. learn(trick)
# teaches it one, and a trick that it knows already is not added again. show() returns
# a list of its tricks in the order that it learnt them.
# The code below has a bug. Find it and fix it.


class Pet:
    tricks = []

    def __init__(self, name):
        self.name = name

    def learn(self, trick):
        if trick not in self.tricks:
            self.tricks.append(trick)

    def show(self):
        return list(self.tricks)
