def turn(horse, swan, tiger):
    waiting = horse
    horse = tiger
    tiger = swan
    swan = waiting
    return [horse, swan, tiger]
