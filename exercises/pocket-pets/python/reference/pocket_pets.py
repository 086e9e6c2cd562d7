class Pet:
    def __init__(self, name):
        self.name = name
        self.tricks = []

    def learn(self, trick):
        if trick not in self.tricks:
            self.tricks.append(trick)

    def show(self):
        return list(self.tricks)
