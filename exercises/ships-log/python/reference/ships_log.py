def add_entry(path, entry):
    with open(path, "a") as log:
        log.write(entry + "\n")
    with open(path) as log:
        return len(log.readlines())
