# Questions made from the exercises' starters and references. docs/quick-questions.md describes the keys.

allergy-check:
  predict: is_risky(["rice", "egg", "$word"], ["egg"])
  calls:
    - is_risky(["$word", "egg"], ["egg"])
    - is_risky(["egg", "$word"], ["egg"])
    - is_risky(["$word", "rice"], ["egg"])
    - is_risky(["nuts"], ["$word", "nuts"])

arcade-tokens:
  predict: tokens_left($m, [$a, $b])
  calls:
    - tokens_left($m, [$a, 50])
    - tokens_left($a, [$m, $n])
    - tokens_left($m, [])
    - tokens_left($a, [0, $m])

beach-flags:
  data: { calm: 0..14, fresh: 15..24, strong: 25..39, storm: 40..60 }
  predict: flag($storm)
  calls: [flag($calm), flag($fresh), flag(15), flag($strong), flag($storm)]

buoy-signals:
  pages: [try-except, try-catch]
  predict: wave_heights(["$a", "?!", "$b"])
  calls:
    - wave_heights(["$a", "?!", "$b"])
    - wave_heights(["$a", "$b", "?!"])
    - wave_heights(["$a", "$m"])
    - wave_heights(["?!"])

carousel:
  predict: turn("$name", "$name2", "$name3")

cinema-seats:
  data: { front: x.x | .xx | ..x | x.., back: .x. | xx. | ... }
  predict: free_by_row(["$front", "$back"])
  calls:
    - free_by_row(["$front", "$back"])
    - free_by_row(["xxx", "$back"])
    - free_by_row(["$front"])
    - free_by_row(["xxx", "xxx", "$front"])

dawn-chorus:
  misconception: storing-adds
  bug:
    python: ["totals.get(bird, 0) + number", number]
    javascript: ["(totals[bird] ?? 0) + number", number]
  calls:
    - tally([["wren", $a], ["wren", $b]])
    - tally([["wren", $a], ["owl", $a]])
    - tally([["wren", 0], ["wren", $b]])
    - tally([["owl", $a]])

diving-judges:
  bug:
    python:
      - sum(marks) - max(marks) - min(marks)
      - sum(m for m in marks if min(marks) < m < max(marks))
    javascript:
      - "[...marks].sort((a, b) => a - b).slice(1, -1)"
      - "marks.filter(\n    (m) => m > Math.min(...marks) && m < Math.max(...marks),\n  )"
  calls:
    - dive_score([10, $a, 10, 1])
    - dive_score([10, $a, $a, 1])
    - dive_score([$a, $b, $c, $d])
    - dive_score([$a, $a])

hill-walk:
  bug:
    python: ["range(1, len", range(len]
    javascript: [index = 1, index = 0, "heights[index - 1]", heights.at(index - 1)]
  calls:
    - total_climb([$a, $m, $a])
    - total_climb([$m, $a])
    - total_climb([$a, $a, $m])
    - total_climb([$m])

lift-display:
  data: { low: 1..8, high: low+2..low+3 }
  predict: floors_shown($low, $high)

lost-luggage:
  predict: desk_message(["$name", "$name2"], "$name")
  calls:
    - desk_message(["$name", "$name2"], "$name")
    - desk_message(["$name", "$name2"], "$name3")
    - desk_message(["$name", "$name2"], "$name2")
    - desk_message(["$name", "$name2", "$name3"], "$name3")
    - desk_message(["$name", "$name2", "$name2"], "$name2")

market-stall:
  data: { price: 20 | 30 | 40 | 50, count: 2..4 }
  predict: closing_price($price, $count, $a)
  calls:
    - closing_price($price, $count, $a)
    - closing_price($price, $count, 0)
    - closing_price($price, 0, $a)

museum-ticket:
  pages: [and-or-not]
  data: { day: Monday | Wednesday | Thursday | Friday | Saturday }
  predict: ticket_price("$day")
  calls: [ticket_price("$day"), ticket_price("Tuesday"), ticket_price("Sunday")]

name-badge:
  pages: [strings]
  data: { town: Oslo | Lima | Accra | Hanoi }
  predict: badge("$name", "$town")

paint-shop:
  pages: [parameters]
  data: { width: 3..6, height: 2..3, tin: 2..4 }
  predict: tins_for_wall($width, $height, $tin)

paper-tower:
  pages: [while-loops]
  bug:
    python: [thickness < height, count == 0 or thickness < height]
    javascript: [thickness < height, count === 0 || thickness < height]
  calls:
    - folds($m, $a)
    - folds($a, $m)
    - folds(1, 2)
    - folds(1, $m)

parcel-post:
  predict: postage($m, True, False)
  calls:
    - postage($m, True, False)
    - postage($a, True, True)
    - postage($m, False, False)
    - postage($a, True, False)
    - postage($a, False, True)

pass-the-parcel:
  bug:
    python: [count += count_sweets, count_sweets]
    javascript: [count += countSweets, countSweets]
  calls:
    - count_sweets(["$word", ["sweet"]])
    - count_sweets(["sweet", ["$word"]])
    - count_sweets(["sweet", "$word", "sweet"])
    - count_sweets([[], "sweet"])

photo-finish:
  misconception: less-includes-equal
  bug:
    python: [1 <= place <= len, 1 <= place < len]
    javascript: [place <= finishers, place < finishers]
  calls:
    - runner_in(["$name", "$name2"], 2)
    - runner_in(["$name", "$name2"], 1)
    - runner_in(["$name", "$name2"], 3)
    - runner_in(["$name", "$name2"], 0)

polar-station:
  predict: warmest([-$m, -$a, -$n])
  calls:
    - warmest([-$a, -$m])
    - warmest([-$a, $b])
    - warmest([0, -$m])
    - warmest([$m, $a])

quiz-night:
  pages: [converting]
  data: { high: 5..9, teens: 10..19, more: 20..49 }
  predict: winner("$high", "$teens")
  calls:
    - winner("$high", "$teens")
    - winner("$more", "$teens")
    - winner("$a", "$b")
    - winner("$m", "$m")

rain-barrel:
  predict: water_level([$a, $b, $c], 50)
  calls:
    - water_level([$a, $b], 50)
    - water_level([$m], 50)
    - water_level([0, $m], 50)
    - water_level([$a, $m], 10)

rehearsal-room:
  data: { start: 8..10, mid: start+2..start+3, late: mid+1..mid+2, end: late+2..late+3 }
  bug:
    python: ["max(start, busy_until)", start]
    javascript: ["Math.max(start, busyUntil)", start]
  calls:
    - hours_in_use([[$start, $late], [$mid, $end]])
    - hours_in_use([[$start, $mid], [$mid, $end]])
    - hours_in_use([[$late, $end], [$start, $mid]])
    - hours_in_use([[$start, $end]])

river-ferry:
  pages: [rounding]
  data: { few: 1..4, many: 6..9 }
  bug:
    python: [(people + seats - 1) // seats, round(people / seats)]
    javascript: [ceil, round]
  calls:
    - crossings($a$few, 10)
    - crossings($a$many, 10)
    - crossings($a, $a)
    - crossings(0, $m)

river-mouth:
  data: { brook: Aare | Main | Mosel | Neckar | Ruhr }
  predict: 'ends_in("$brook", {"$brook": "Rhine", "Rhine": "Sea"})'

rooftop-snail:
  pages: [while-loops]
  data: { wall: 4..7, big: 8..12 }
  predict: days_to_roof($wall, 3, 2)
  calls:
    - days_to_roof($wall, 3, 2)
    - days_to_roof($big, 3, 0)
    - days_to_roof($wall, $big, 1)
    - days_to_roof($wall, $wall, 0)

seesaw-partners:
  bug:
    python: ["first + 1, len", len, "            if abs", "            if first != second and abs"]
    javascript: [second = first + 1, second = 0, if (Math, if (first !== second && Math]
  calls:
    - seesaw_pairs([$m, $m], $a)
    - seesaw_pairs([$m, 50], $a)
    - seesaw_pairs([$m], $a)
    - seesaw_pairs([$m, 50, 60], 0)

shunting-yard:
  pages: [list-add-remove, push-pop]
  predict: make_train([["$word", "$word2"]])

sleeper-train:
  pages: [remainder]
  data: { days: 48..70, hour: 18..23 }
  bug:
    python:
      - return (departure + hours) % 24
      - "hour = departure + hours\n    return hour - 24 if hour >= 24 else hour"
    javascript:
      - return (departure + hours) % 24
      - "const hour = departure + hours;\n  return hour >= 24 ? hour - 24 : hour"
  calls:
    - arrival_hour($a, $days)
    - arrival_hour($hour, 9)
    - arrival_hour($a, 24)
    - arrival_hour($a, $b)

speakeasy:
  pages: [string-methods]
  bug:
    python: [spoken.strip(), spoken]
    javascript: [spoken.trim(), spoken]
  calls:
    - door_opens("$word ", "$word")
    - door_opens("$word", "$word ")
    - door_opens("OPEN", "open")
    - door_opens("$word ", "$word2")

spoiler-shield:
  pages: [string-methods]
  predict: shield("$name did it", "$name")
  calls:
    - shield("$name did it", "$name")
    - shield("$name did it", "$name2")
    - shield("the cook did it", "Cook")
    - shield("", "$name")

sticker-swap:
  calls:
    - album_state([$a, $b, $a], 10)
    - album_state([$a, $b, $c], 10)
    - album_state([$a], 10)
    - album_state([], $m)

treasure-map:
  predict: walk((0, 0), [($a, $b)])
  calls:
    - walk((0, 0), [($a, $b)])
    - walk(($a, $b), [($c, $c)])
    - walk(($a, $b), [])
    - walk((0, 0), [($a, 0), (0, $a)])
