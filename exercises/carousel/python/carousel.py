# @socratic-task Three children ride a carousel. After each song, the horse's rider
# moves to the swan, the swan's to the tiger, and the tiger's to the horse.
# turn(horse, swan, tiger) takes the riders' names, and returns a list of who now
# rides the horse, the swan and the tiger.
# The code below has a bug. Find it and fix it.


def turn(horse, swan, tiger):
    horse = tiger
    tiger = swan
    swan = horse
    return [horse, swan, tiger]
