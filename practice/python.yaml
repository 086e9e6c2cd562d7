# Questions made from the handbook's pages. docs/quick-questions.md describes the keys.

aliasing:
  code: |
    mine = [$a]
    yours = mine
    yours.append($b)
    print(mine)
  wrong:
    assignment-copies: ["yours = mine", "yours = mine.copy()"]

aliasing.nested:
  code: |
    week = [[$a], [$b]]
    spare = week.copy()
    spare[0].append($c)
    spare.append([$d])
  value: week
  wrong:
    copies-go-all-the-way: ["week.copy()", "[day.copy() for day in week]"]
    copy-stays-linked: ["week.copy()", week]

aliasing.order:
  define: |
    bag = ["$word"]
  order: |
    spare = bag.copy()
    bag.append("$word2")
    print(bag, spare)

and-or-not:
  data: { day: Mon | Tue | Wed | Thu | Fri, a: 9..11 }
  code: |
    day = "$day"
    if day == "Sat" or "Sun":
        print("Lie in until $a")
    else:
        print("Get up")
  wrong:
    or-like-english: ['or "Sun"', 'or day == "Sun"']

and-or-not.not:
  code: |
    apples = $a
    pears = 0
    print(not (apples > 0 and pears > 0))
  wrong:
    not-spreads-evenly: ["not (apples > 0 and pears > 0)", "not apples > 0 and not pears > 0"]

argument-error:
  define: |
    def greet(name, town):
        print(name)
  code: |
    greet("$name")
  fails: true
  wrong:
    unused-argument-is-optional: ["town):", 'town=""):']

arithmetic:
  code: |
    print($a + $b * $c)
  wrong:
    left-to-right: ["$a + $b", "($a + $b)"]

arithmetic.power:
  data: { a: 3..7, b: 2..5 }
  code: |
    print($b * $a ** 2)
  wrong:
    left-to-right: ["$b * $a", "($b * $a)"]
    power-is-times: ["**", "*"]

assertion-error:
  concept: errors
  code: |
    stock = $a
    assert stock > $m
    print("Checked")
  fails: true
  wrong:
    failed-check-carries-on: ["assert stock > $m", pass]

attribute-error:
  code: |
    word = "$word"
    word.append("s")
    print(word)
  fails: true
  wrong:
    strings-change-in-place: ['word.append("s")', 'word += "s"']

booleans:
  code: |
    answer = "False"
    if answer:
        print("$word")
    else:
        print("$word2")
  wrong:
    text-false-is-false: ["if answer:", 'if answer != "False":']

break-continue:
  data: { a: 1..4, b: a+1..a+2, c: b+1..b+2 }
  code: |
    for seat in [$a, $b, $c]:
        if seat == $b:
            continue
        print(seat)
  wrong:
    continue-ends-the-loop: [continue, break]
    continue-carries-on: [continue, pass]

break-continue.break:
  code: |
    for word in ["$word", "$word2", "$word3"]:
        if word == "$word2":
            break
        print(word)
    print("end")
  wrong:
    break-skips-one: [break, continue]
    break-ends-the-program: "$word"

character-codes:
  data: { first: Zoe | Yan | Tom | Sam, second: ant | bee | cat | elk }
  code: |
    print(min("$first", "$second"))
  wrong:
    order-ignores-capitals: ['"$second")', '"$second", key=str.lower)']

comments:
  concept: syntax
  code: |
    heat = $m
    # heat = heat + $a
    print(heat)  # + 1
  wrong:
    comments-run: ["# heat", heat]

comparisons:
  code: |
    age = $m
    print(age < $m, age <= $m)
  wrong:
    less-includes-equal: ["age < $m", "age <= $m"]

comparisons.bug:
  data: { m: 12..18, low: 3..9, high: 20..40 }
  task: "may_ride(age) is True for riders aged $m or over."
  define: |
    def may_ride(age):
        return age > $m
  fix: [">", ">="]
  calls:
    - "may_ride($m)"
    - "may_ride($low)"
    - "may_ride($high)"
    - "may_ride(0)"
  misconception: examples-are-enough

comprehensions:
  data: { a: 2..3, b: 6..9, c: 4..5 }
  code: |
    sizes = [$a, $b, $c]
    big = [size * 2 for size in sizes if size > 3]
  value: big
  wrong:
    filter-sees-the-result: ["if size > 3", "if size * 2 > 3"]

conditionals:
  data: { m: 31..49 }
  code: |
    speed = $m
    if speed > 10:
        print("brisk")
    elif speed > 30:
        print("fast")
    else:
        print("slow")
  wrong:
    best-branch-wins: ["speed > 10:", "30 >= speed > 10:"]
    else-if-is-another-if: [elif, if]

conditionals.order:
  define: |
    coins = $a
  order: |
    if coins > $m:
        print("$word")
    else:
        print("$word2")

conditionals.bug:
  data: { big: 21..40, mid: 11..20, small: 1..10 }
  task: 'size(guests) is "barn" for over 20 guests, "hall" for 11 to 20, and otherwise "room".'
  define: |
    def size(guests):
        if guests > 10:
            return "hall"
        if guests > 20:
            return "barn"
        return "room"
  fix: ["guests > 10", "10 < guests <= 20"]
  calls:
    - "size($big)"
    - "size($mid)"
    - "size($small)"
    - "size(20)"
  misconception: best-branch-wins

converting:
  code: |
    count = "$a"
    int(count)
    print(count * 2)
  wrong:
    conversion-changes-the-variable: ["int(count)", "count = int(count)"]

converting.cut:
  data: { d: 6..9 }
  code: |
    print(int($a.$d) + 1)
  wrong:
    cutting-rounds: ["int($a", "round($a"]

dictionaries:
  code: |
    stock = {"$word": $a}
    stock["$word"] = $b
    print(len(stock), stock["$word"])
  wrong:
    keys-can-repeat: "2 $a"
    storing-adds: ['"] = $b', '"] += $b']

dictionaries.get:
  code: |
    votes = {"$name": $a}
    print(votes.get("$name", 0) + votes.get("$name2", 1))
  wrong:
    default-always-wins: ['votes.get("$name", 0)', "0"]
    missing-key-is-zero: ['"$name2", 1', '"$name2", 0']

dictionaries.order:
  order: |
    ages = {}
    ages["$name"] = $m
    ages["$name"] += 1
    print(ages)

dictionary-loops:
  code: |
    prices = {"$word": $a, "$word2": $b}
    for entry in prices:
        print(entry)
  wrong:
    dictionary-loop-gives-values: [in prices, "in prices.values()"]
    dictionary-loop-gives-pairs: ["print(entry)", "print(entry, prices[entry])"]

division:
  data: { m: 11 | 15 | 19 | 23 | 27 | 31 | 35 }
  code: |
    print($m // 4)
  wrong:
    division-keeps-the-fraction: ["$m // 4", "$m / 4"]
    cutting-rounds: ["$m // 4", "round($m / 4)"]

division.slash:
  data: { m: 6 | 8 | 10 | 12 | 14 | 18 }
  code: |
    print($m / 2)
  wrong:
    even-division-is-whole: ["/", "//"]

enumerate-zip:
  code: |
    for place, name in enumerate(["$name", "$name2"]):
        print(place, name)
  wrong:
    first-is-one: ['"])', '"], 1)']

enumerate-zip.zip:
  code: |
    for a, b in zip([$a, $b], [$m, $n]):
        print(a + b)
  wrong:
    zip-makes-every-pair:
      ["zip([$a, $b], [$m, $n])", "[(x, y) for x in [$a, $b] for y in [$m, $n]]"]

equals:
  code: |
    gear = $a
    gear == $b
    print(gear)
  wrong:
    comparing-stores: ["==", "="]

escapes:
  code: |
    print(len("$word\n"))
  wrong:
    escape-is-two-characters: ["\\n", "--"]
    blanks-do-not-count: ['\n"', '"']

f-strings:
  code: |
    pet = "$name"
    print("Hi {pet}", f"and {pet}")
  wrong:
    quotes-are-decoration: ['"Hi', 'f"Hi']

files:
  code: |
    with open("log.txt", "w") as log:
        log.write("$word")
    with open("log.txt", "w") as log:
        log.write("$word2")
    with open("log.txt") as log:
        print(log.read())
  wrong:
    writing-adds-on: "$word$word2"

files.twice:
  code: |
    with open("note.txt", "w") as note:
        note.write("$word")
    with open("note.txt") as note:
        first = note.read()
        second = note.read()
    print(len(first), len(second))
  wrong:
    reading-starts-over: ["second = note.read()", "second = first"]

files.lines:
  code: |
    with open("names.txt", "w") as names:
        names.write("$name\n$name2\n")
    with open("names.txt") as names:
        print(names.readline() == "$name")
  wrong:
    lines-come-clean: ["readline()", "readline().strip()"]

files.order:
  order: |
    with open("memo.txt", "w") as memo:
        memo.write("$word")
    with open("memo.txt") as memo:
        print(memo.read())

float-precision:
  data:
    {
      sum: "0.1 + 0.2 == 0.3 | 0.1 + 0.7 == 0.8 | 0.2 + 0.4 == 0.6 | 0.3 + 0.6 == 0.9 | 1.1 + 2.2 == 3.3",
    }
  code: |
    print($sum)
  wrong:
    decimals-are-exact: True

functions:
  define: |
    def ring():
        print("$word")
  code: |
    print("$word2")
    ring()
  wrong:
    defining-runs-it: "$word\n$word2\n$word"

functions.order:
  order: |
    def cheer(name):
        print("Go", name)
    cheer("$name")
    print("$word")

imports:
  data: { a: 4 | 9 | 16 | 25 | 36 | 49 }
  code: |
    import math
    print(sqrt($a))
  fails: true
  wrong:
    import-brings-every-name: [import math, "from math import *"]

imports.from:
  code: |
    from math import floor
    print(math.floor($a.5))
  fails: true
  wrong:
    import-brings-every-name: [from math import floor, import math]

imports.order:
  order: |
    import math
    side = math.sqrt($a * $a)
    side = side + $b
    print(side)

in-operator:
  code: |
    basket = ["big $word", "$word2"]
    print("$word" in basket, "$word" in basket[0])
  wrong:
    in-looks-inside-items: True True

in-operator.bug:
  task: "has_zero(numbers) is True if any of the numbers is 0."
  define: |
    def has_zero(numbers):
        for number in numbers:
            if number == 0:
                return True
            return False
        return False
  fix: ["        return False\n", ""]
  calls:
    - "has_zero([$a, 0, $b])"
    - "has_zero([0, $a])"
    - "has_zero([$a, $b, $c])"
    - "has_zero([])"
  misconception: every-item-decides

indentation:
  data: { a: 2..3 }
  code: |
    for lap in range($a):
        print("$word")
    print("$word2")
  wrong:
    blocks-are-for-looks: ['print("$word2")', '    print("$word2")']

indentation.if:
  code: |
    coins = $a
    if coins > $m:
        print("rich")
        coins = 0
    print(coins)
  wrong:
    blocks-are-for-looks: ["    coins = 0", "coins = 0"]

index-error:
  code: |
    marks = [$a, $b, $c]
    print(marks[len(marks)])
  fails: true
  wrong:
    first-is-one: ["len(marks)", "len(marks) - 1"]

index-type-error:
  code: |
    pets = ["$name", "$name2"]
    for pet in pets:
        print(pets[pet])
  fails: true
  wrong:
    index-is-the-item: ["pets[pet]", pet]

indexing:
  code: |
    queue = ["$name", "$name2", "$name3"]
    print(queue[1], queue[-1])
  wrong:
    first-is-one: ["queue[1]", "queue[0]"]
    minus-one-is-before-last: ["queue[-1]", "queue[-2]"]

indexing.loop:
  code: |
    marks = [$m, $n]
    for i in range(len(marks)):
        print(i)
  wrong:
    index-is-the-item: ["print(i)", "print(marks[i])"]
    first-is-one: ["print(i)", "print(i + 1)"]

infinite-loop.bug:
  data: { even: 2 | 4 | 6 | 8, other: 10 | 12 | 14, odd: 3 | 5 | 7 | 9 }
  task: "hops(gap) gives how many hops of 2 it takes to reach or pass the end of a gap."
  define: |
    def hops(gap):
        count = 0
        while gap != 0:
            gap -= 2
            count += 1
        return count
  fix: ["!=", ">"]
  calls:
    - "hops($even)"
    - "hops($other)"
    - "hops(0)"
    - "hops($odd)"
  misconception: loop-notices-passing

inheritance:
  define: |
    class Pet:
        def sound(self):
            return "$word"
        def speak(self):
            print(self.sound())

    class Cat(Pet):
        def sound(self):
            return "$word2"
  code: |
    Cat().speak()
  wrong:
    parent-uses-its-own-method: ["Cat().speak", "Pet().speak"]
    methods-are-not-inherited: an error

input:
  input: "$a\n$b"
  code: |
    first = input()
    second = input()
    print(first + second)
  wrong:
    input-knows-its-type: [first + second, "int(first) + int(second)"]

input.order:
  input: "$m"
  order: |
    typed = input()
    age = int(typed)
    age = age + $a
    print(age)

item-assignment:
  code: |
    word = "$word"
    word[0] = "z"
    print(word)
  fails: true
  wrong:
    strings-change-in-place: ['word[0] = "z"', 'word = "z" + word[1:]']

key-error:
  code: |
    tally = {"$word": $a}
    tally["$word2"] += 1
    print(tally["$word2"])
  fails: true
  wrong:
    missing-key-is-zero: ["+=", "="]

lambda:
  code: |
    twice = lambda n: n * 2
    print(twice(twice($a)) + 1)
  wrong:
    nested-call-runs-once: ["twice(twice($a))", "twice($a)"]

length:
  code: |
    print(len("$name $word"))
  wrong:
    blanks-do-not-count: ["$name $word", "$name$word"]

list-add-remove:
  code: |
    row = [$a, $b]
    row.append([$c, $d])
    print(len(row))
  wrong:
    adding-a-list-merges: [append, extend]

list-add-remove.remove:
  data: { a: 5..9, b: 5..9 }
  code: |
    row = [$a, $b, 1]
    row.remove(1)
  value: row
  wrong:
    remove-takes-a-position: ["remove(1)", "pop(1)"]

list-add-remove.looping:
  code: |
    row = [0, 0, $a, $b]
    for item in row:
        if item == 0:
            row.remove(item)
  value: row
  wrong:
    removing-while-looping: ["in row:", "in list(row):"]

list-add-remove.order:
  order: |
    jobs = ["$word"]
    jobs.append("$word2")
    jobs.pop(0)
    jobs.insert(0, "$word3")
    print(jobs)

lists:
  code: |
    bag = [$a, $b, $c]
    bag[1] = $m
  value: bag
  wrong:
    first-is-one: ["bag[1]", "bag[0]"]
    storing-inserts: ["bag[1] = $m", "bag.insert(1, $m)"]

lists.plus:
  code: |
    both = [$a, $b] + [$c, $d]
  value: both
  wrong:
    plus-adds-item-by-item: ["[$a, $b] + [$c, $d]", "[$a + $c, $b + $d]"]

loops:
  code: |
    prices = [$a, $b]
    for price in prices:
        price = price * 10
  value: prices
  wrong:
    loop-variable-is-the-slot:
      ["for price in prices:\n    price = price * 10", "prices = [p * 10 for p in prices]"]

loops.order:
  order: |
    for name in ["$name", "$name2"]:
        print("Hi", name)
        print("$word")
    print("Bye")

main-guard:
  define: |
    def main():
        print("$word")
  code: |
    print("$word2")
    if __name__ == "__main__":
        print("$word3")
  wrong:
    main-runs-itself: "$word2\n$word3\n$word"

math-module:
  data: { d: 1..4 }
  code: |
    import math
    print(math.ceil($a.$d), math.floor(-$a.$d))
  wrong:
    down-means-towards-zero: [math.floor, int]

name-error:
  code: |
    total = $m
    print(Total + $a)
  fails: true
  wrong:
    names-ignore-capitals: [Total, total]

naming:
  code: |
    smallest = max($a, $m)
    print(smallest)
  wrong:
    names-have-meaning: [max, min]

nested-lists:
  code: |
    grid = [[$a, $b],
            [$c, $d]]
    print(grid[0][1])
  wrong:
    column-comes-first: ["[0][1]", "[1][0]"]

nested-loops:
  data: { a: 2..4, b: 3..5 }
  code: |
    knocks = 0
    for floor in range($a):
        for door in range($b):
            knocks += 1
    print(knocks)
  wrong:
    inner-count-resets-itself: ["    for door", "    knocks = 0\n    for door"]
    nested-loops-add: ["print(knocks)", "print($a + $b)"]

nested-loops.pairs:
  code: |
    names = ["$name", "$name2", "$name3"]
    games = 0
    for home in names:
        for away in names:
            games += 1
    print(games)
  wrong:
    two-loops-give-each-pair: ["games += 1", "games += home < away"]
    nested-loops-add: ["print(games)", "print(6)"]

nested-loops.order:
  order: |
    for row in ["A", "B"]:
        print("Row", row)
        for seat in [$a, $b]:
            print(seat)

none:
  define: |
    def double(n):
        n * 2
  code: |
    print(double($a))
  wrong:
    last-value-is-returned: ["    n * 2", "    return n * 2"]

nonetype-error:
  concept: return-values
  code: |
    marks = [$m, $a]
    marks = marks.sort()
    print(marks)
  wrong:
    changing-method-returns-it: ["marks.sort()", "sorted(marks)"]

not-callable:
  code: |
    max = $m
    print(max($a, $b))
  fails: true
  wrong:
    built-in-names-are-safe: ["max = $m", pass]

not-iterable:
  data: { a: 2..5 }
  code: |
    for lap in $a:
        print("$word")
  fails: true
  wrong:
    a-number-can-be-looped-over: ["in $a", "in range($a)"]

not-subscriptable:
  code: |
    year = 20$m
    print(year[0])
  fails: true
  wrong:
    numbers-have-positions: "2"

objects:
  define: |
    class Jar:
        def __init__(self):
            self.coins = 0
        def add(self, amount):
            coins = self.coins + amount
  code: |
    jar = Jar()
    jar.add($a)
    print(jar.coins)
  wrong:
    methods-remember-locals: ["        coins =", "        self.coins ="]

objects.shared:
  define: |
    class Team:
        members = []
  code: |
    red = Team()
    blue = Team()
    red.members.append("$name")
  value: blue.members
  wrong:
    class-data-is-per-object: ["red = Team()", "red = Team(); red.members = []"]

objects.order:
  define: |
    class Lamp:
        def __init__(self, watts):
            self.watts = watts
  order: |
    desk = Lamp($m)
    before = desk.watts
    desk.watts = $a
    print(before, desk.watts)

parameters:
  define: |
    def gap(high, low):
        return high - low
  code: |
    low = $a
    high = $m
    print(gap(low, high))
  wrong:
    arguments-match-by-name: ["gap(low, high)", "gap(high, low)"]

parameters.default:
  define: |
    def price(count, each=$a):
        return count * each
  code: |
    print(price(10, $b), price(10))
  wrong:
    default-always-wins: ["price(10, $b)", "price(10)"]
    locals-are-remembered: ["price(10))", "price(10, $b))"]

plus-equals:
  code: |
    for bag in [$a, $b, $c]:
        total = 0
        total += bag
    print(total)
  wrong:
    start-it-anywhere:
      [for bag, "total = 0\nfor bag", "    total = 0\n    total +=", "    total +="]

plus-equals.order:
  order: |
    fuel = $m
    fuel += $a
    fuel *= 2
    print(fuel)

plus-equals.bug:
  task: "product(numbers) multiplies a list of one or more numbers together."
  define: |
    def product(numbers):
        result = 0
        for number in numbers:
            result *= number
        return result
  fix: ["result = 0", "result = 1"]
  calls:
    - "product([$a, $b])"
    - "product([$a, 0, $b])"
    - "product([0])"
    - "product([0, $a])"
  misconception: zero-is-always-safe

print:
  code: |
    print("$word", end="")
    print($a, $b)
  wrong:
    print-always-ends-the-line: [', end=""', ""]
    commas-add-no-space: ["$b)", '$b, sep="")']

print.silent:
  code: |
    cups = $a
    print(cups)
    cups * 2
  wrong:
    working-out-shows-it: ["cups * 2", "print(cups * 2)"]

print-vs-return:
  define: |
    def area(side):
        print(side * side)
  code: |
    result = area($a)
    print(result)
  wrong:
    printing-is-returning: ["print(side * side)", "print(side * side); return side * side"]
    storing-hides-printing: ["print(side * side)", "return side * side"]

range:
  data: { a: 1..6, b: a+2..a+3 }
  code: |
    for n in range($a, $b):
        print(n)
  wrong:
    end-is-included: ["$b)", "$b + 1)"]
    start-is-left-out: ["($a,", "($a + 1,"]

range.step:
  data: { b: 6 | 8 | 10 | 12 | 14 }
  code: |
    steps = list(range($b, 0, -2))
  value: steps
  wrong:
    end-is-included: ["0, -2", "-1, -2"]

range.bug:
  task: "is_rising(marks) is True if every mark is higher than the one before."
  define: |
    def is_rising(marks):
        for i in range(len(marks) - 2):
            if marks[i] >= marks[i + 1]:
                return False
        return True
  fix: ["- 2", "- 1"]
  calls:
    - "is_rising([$a, $m, $b])"
    - "is_rising([$m, $a, $n])"
    - "is_rising([1, $a, $m])"
    - "is_rising([$a])"
  misconception: end-is-included

recursion:
  data: { a: 2..3 }
  define: |
    def doll(size):
        if size == 0:
            return
        doll(size - 1)
        print("$word", size)
  code: |
    doll($a)
  wrong:
    deeper-call-waits:
      [
        "    doll(size - 1)\n    print(\"$word\", size)",
        "    print(\"$word\", size)\n    doll(size - 1)",
      ]
    deepest-return-ends-all: ""

recursion.order:
  data: { a: 3..6 }
  order: |
    def total(n):
        if n == 0:
            return 0
        return n + total(n - 1)
    print(total($a))

recursion-error.bug:
  data: { even: 2 | 4 | 6, other: 8 | 10, odd: 3 | 5 | 7 }
  task: "is_even(n) says whether a whole number, 0 or above, is even."
  define: |
    def is_even(n):
        if n == 0:
            return True
        return is_even(n - 2)
  fix: ["n == 0:\n        return True", "n < 2:\n        return n == 0"]
  calls:
    - "is_even($even)"
    - "is_even($other)"
    - "is_even(0)"
    - "is_even($odd)"
  misconception: recursion-stops-itself

remainder:
  data: { m: 17 | 19 | 22 | 23 | 26 | 28 | 31 | 34 }
  code: |
    print($m % 5)
  wrong:
    remainder-is-the-quotient: ["%", "//"]
    one-subtraction-wraps: ["%", "-"]

return-values:
  define: |
    def first_big(sizes):
        for size in sizes:
            if size > 10:
                return size
        return 0
  code: |
    print(first_big([$a, $m, $n]))
  wrong:
    return-carries-on: "0"

return-values.order:
  order: |
    def triple(n):
        return n * 3
    result = triple($a)
    result = result + $b
    print(result)

rounding:
  data: { d: 6..9 }
  code: |
    depth = $a.$d
    round(depth)
    print(depth)
  wrong:
    result-is-kept-for-me: ["round(depth)", "depth = round(depth)"]

scope:
  define: |
    def spend(coins):
        coins = coins - $a
  code: |
    coins = $m
    spend(coins)
    print(coins)
  wrong:
    parameter-is-my-variable: ["spend(coins)\n", "coins -= $a\n"]

scope.local:
  define: |
    def count():
        visits = $a
        visits += 1
        return visits
  code: |
    count()
    print(count())
  wrong:
    locals-are-remembered: ["print(count())", "print(count() + 1)"]

sets:
  code: |
    seen = {$a, $b}
    seen.add($a)
    seen.add($c)
    print(len(seen))
  wrong:
    sets-keep-repeats: ["len(seen)", "4"]

sets.index:
  code: |
    colours = {"$word", "$word2"}
    print(colours[0])
  fails: true
  wrong:
    sets-have-positions: "$word"

sets.both:
  code: |
    mine = {$a, $b}
    yours = {$b, $c}
    print(len(mine | yours), len(mine & yours))
  wrong:
    sets-keep-repeats: 4 2
    and-means-everything: 1 3

sets.bug:
  task: "sum_of(prices) adds up all the prices on a receipt."
  define: |
    def sum_of(prices):
        return sum(set(prices))
  fix: ["set(prices)", prices]
  calls:
    - "sum_of([$a, $b, $a])"
    - "sum_of([$a, $b, $c])"
    - "sum_of([$m])"
    - "sum_of([])"
  misconception: sets-keep-repeats

slicing:
  data: { word: cactus | magnet | pencil | walnut | basket | violin, b: 3..4 }
  code: |
    word = "$word"
    print(word[1:$b])
  wrong:
    end-is-included: [":$b]", ":$b + 1]"]
    first-is-one: ["[1:$b]", "[0:$b]"]

sorted:
  code: |
    heights = [$m, $a, $n]
    sorted(heights)
  value: heights
  wrong:
    sorting-changes-the-list: ["sorted(heights)", "heights.sort()"]

split-and-join:
  code: |
    parts = "$word,$word2 $word3".split(",")
    print(len(parts))
  wrong:
    split-cuts-at-spaces-too: ["$word2 $word3", "$word2,$word3"]

split-and-join.order:
  order: |
    text = "$word $word2"
    text = text.split()
    text.reverse()
    text = "-".join(text)
    print(text)

string-methods:
  code: |
    sign = "$word"
    sign.upper()
    print(sign)
  wrong:
    strings-change-in-place: ["sign.upper()", "sign = sign.upper()"]

string-tests.bug:
  task: "is_whole(text) is True if the text is a whole number, above or below zero."
  define: |
    def is_whole(text):
        return text.isdigit()
  fix: [text.isdigit, 'text.lstrip("-").isdigit']
  calls:
    - 'is_whole("-$a")'
    - 'is_whole("$m")'
    - 'is_whole("$a.$b")'
    - 'is_whole("$word")'
  misconception: examples-are-enough

strings:
  code: |
    first = "$word"
    second = "$word2"
    print(first + "second")
  wrong:
    quotes-are-decoration: ['"second"', second]
    joining-adds-a-space: ["first +", 'first + " " +']

sum-min-max.bug:
  concept: edge-cases
  task: "average(marks) gives the mean of the marks, or 0 if there are none."
  define: |
    def average(marks):
        return sum(marks) / len(marks)
  fix: ["len(marks)", "len(marks) if marks else 0"]
  calls:
    - "average([])"
    - "average([0, 0])"
    - "average([$a])"
    - "average([$a, $m])"
  misconception: examples-are-enough

sum-min-max.ties:
  concept: edge-cases
  task: "runner_up(scores) gives the score in second place. If two share the top score, that is it."
  define: |
    def runner_up(scores):
        top = max(scores)
        return max(s for s in scores if s != top)
  fix: ["max(s for s in scores if s != top)", "sorted(scores)[-2]"]
  calls:
    - "runner_up([$m, $a, $m])"
    - "runner_up([$a, $m, $a])"
    - "runner_up([$a, $m])"
    - "runner_up([$m, $n, $a])"
  misconception: equal-means-same-item

try-except:
  code: |
    try:
        size = int("$word")
        print("read")
    except ValueError:
        print("oops")
    print("done")
  wrong:
    catching-resumes: "oops\nread\ndone"
    handler-ends-the-program: oops

try-except.order:
  order: |
    try:
        print($a)
        print(int("$word"))
    except ValueError:
        print($b)

tuples:
  define: |
    def screen():
        width, height = $m, $n
        return width, height
  code: |
    height, width = screen()
    print(width)
  wrong:
    unpacking-matches-names: ["height, width = screen", "width, height = screen"]

tuples.change:
  code: |
    point = ($a, $b)
    point[0] = $m
    print(point[0])
  fails: true
  wrong:
    tuples-change-like-lists: ["($a, $b)", "[$a, $b]"]

tuples.one:
  code: |
    size = ($a)
    print(size * 2)
  wrong:
    brackets-make-a-tuple: ["($a)", "($a,)"]

tuples.swap:
  code: |
    left, right = $a, $b
    left, right = right, left + right
    print(left, right)
  wrong:
    unpacking-goes-in-turn:
      ["left, right = right, left + right", "left = right; right = left + right"]

type-error:
  code: |
    age = $m
    print("Age " + age)
  fails: true
  wrong:
    plus-converts-for-me: ["+ age", "+ str(age)"]

type-hints:
  define: |
    def twice(amount: int) -> int:
        return amount + amount
  code: |
    print(twice("$a"))
  wrong:
    hints-convert: ['twice("$a")', "twice($a)"]
    hints-are-checked: an error

types:
  data: { a: 2..9, m: 10..19 }
  code: |
    print("$m" < "$a", $m < $a)
  wrong:
    digits-are-numbers: ['"$m" < "$a"', "$m < $a"]

unbound-local:
  define: |
    def score():
        points = points + $a
  code: |
    points = $m
    score()
    print(points)
  fails: true
  wrong:
    assigning-reaches-outside: ["    points =", "    global points\n    points ="]

unpack-error:
  code: |
    first, second = ($a, $b, $c)
    print(second)
  fails: true
  wrong:
    unpacking-drops-extras: ["second =", "second, _ ="]

value-error:
  code: |
    print(int("$a.5"))
  fails: true
  wrong:
    int-reads-any-number: ['"$a.5"', "$a.5"]

variables:
  code: |
    chairs = $a
    legs = chairs * 4
    chairs = $b
    print(legs)
  wrong:
    assignment-is-a-formula: ["print(legs)", "print(chairs * 4)"]

variables.order:
  define: |
    left = "$word"
    right = "$word2"
  order: |
    spare = left
    left = right
    right = spare
    print(left, right)

while-loops:
  data: { a: 7..12 }
  code: |
    fuel = $a
    while fuel > 3:
        fuel -= 3
        print(fuel)
  wrong:
    while-always-watches: ["    print(fuel)", "    if fuel > 3: print(fuel)"]

while-loops.order:
  data: { a: 2..7, b: a+2..a+2 }
  order: |
    floor = $a
    while floor < $b:
        floor += 1
        print(floor)

zero-division.bug:
  task: "share(sweets, children) gives each child's whole share, or 0 if there are no children."
  define: |
    def share(sweets, children):
        return sweets // children
  fix: ["// children", "// children if children else 0"]
  calls:
    - "share($m, 0)"
    - "share(0, $a)"
    - "share($a, $m)"
    - "share($m, $a)"
  misconception: examples-are-enough
