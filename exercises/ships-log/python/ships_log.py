# @socratic-task add_entry(path, entry) adds one line to the end of the log file at
# path, and makes the file if there is none. It returns the number of lines that the
# log then has.
# The code below has a bug. Find it and fix it.


def add_entry(path, entry):
    with open(path, "w") as log:
        log.write(entry + "\n")
    with open(path) as log:
        return len(log.readlines())
