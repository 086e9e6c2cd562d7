# Questions made from the handbook's pages. docs/quick-questions.md describes the keys.

aliasing:
  code: |
    const first = [$a, $b];
    const second = [$a, $b];
    const third = first;
    console.log(first === second, first === third);
  wrong:
    equal-contents-are-identical: true true
    assignment-copies: false false

aliasing.argument:
  define: |
    function rename(pet) {
      pet.name = "$name2";
    }
  code: |
    const cat = { name: "$name" };
    rename(cat);
    console.log(cat.name);
  wrong:
    arguments-are-copied: ["rename(cat)", "rename({ ...cat })"]

and-or-not.bug:
  task: "isEdge(seat) is true for seats 1 and 10 alone."
  define: |
    function isEdge(seat) {
      if (seat === 1 || 10) return true;
      return false;
    }
  fix: ["|| 10", "|| seat === 10"]
  calls:
    - "isEdge($a)"
    - "isEdge(1)"
    - "isEdge(10)"
  misconception: or-like-english

arithmetic:
  data: { a: 3..7 }
  code: |
    console.log($a ^ 2);
  wrong:
    caret-is-a-power: ["^", "**"]

arithmetic.order:
  order: |
    let price = $m;
    price = price - $a;
    price = price * 2;
    console.log(price);

arrays:
  code: |
    const bag = [$a, $b];
    bag[0] = $m;
    console.log(bag[0] + bag[1]);
  wrong:
    const-freezes-contents: an error
    storing-inserts: ["bag[0] = $m", "bag.unshift($m)"]

arrow-functions:
  code: |
    const half = (n) => { n / 2; };
    console.log(half($a * 2));
  wrong:
    last-value-is-returned: ["{ n / 2; }", "n / 2"]

before-initialization:
  code: |
    console.log(cups + 1);
    let cups = $a;
  fails: true
  wrong:
    later-lines-are-known: ["console.log(cups + 1)", "console.log($a + 1)"]

booleans:
  code: |
    const basket = [];
    console.log(basket ? "$word" : "$word2");
  wrong:
    empty-array-is-false: ["basket ?", "basket.length ?"]

booleans.bug:
  task: 'label(score) is "absent" for null, and "marked" for any number.'
  define: |
    function label(score) {
      if (!score) return "absent";
      return "marked";
    }
  fix: ["!score", "score === null"]
  calls:
    - "label(0)"
    - "label(null)"
    - "label($m)"
    - "label(-$a)"
  misconception: examples-are-enough

braces-semicolons:
  code: |
    const coins = $a;
    if (coins > $m); {
      console.log("$word");
    }
    console.log("$word2");
  wrong:
    stray-semicolon-is-harmless: ["); {", ") {"]

break-continue:
  code: |
    let sum = 0;
    for (const step of [$a, 0, $b, $c]) {
      if (step === 0) break;
      sum += step;
    }
    console.log(sum);
  wrong:
    break-skips-one: [break, continue]

character-codes:
  data: { letter: a | c | e | m | p | s }
  code: |
    const letter = "$letter";
    console.log(letter + 1);
  wrong:
    letters-count-on: [letter + 1, "String.fromCharCode(letter.charCodeAt(0) + 1)"]
    plus-needs-one-type: an error

classes:
  define: |
    class Counter {
      constructor() {
        this.count = 0;
      }
    }
  code: |
    const left = new Counter();
    const right = new Counter();
    left.count += $a;
    right.count += $b;
    console.log(right.count);
  wrong:
    objects-share-fields: ["right = new Counter()", "right = left"]

classes.order:
  define: |
    class Tank {
      litres = 0;
      fill(amount) { this.litres += amount; }
    }
  order: |
    const tank = new Tank();
    tank.fill($a);
    console.log(tank.litres);
    tank.fill($m);

comments:
  concept: syntax
  code: |
    let doors = $a;
    /* doors = doors + 1;
    doors = doors * 2; */
    console.log(doors);
  wrong:
    comment-ends-with-its-line: ["+ 1;\n", "+ 1; */\n", "2; */", "2;"]

comparisons:
  code: |
    const volume = $m;
    console.log(0 < volume < $a);
  wrong:
    comparisons-chain: ["0 < volume <", "0 < volume && volume <"]

conditionals:
  code: |
    let cost = $m;
    if (cost > 10) cost -= 10;
    if (cost < 30) cost += $a;
    console.log(cost);
  wrong:
    only-one-if-runs: ["if (cost < 30)", "else if (cost < 30)"]

conditionals.order:
  define: |
    const tickets = $m;
  order: |
    if (tickets < 10) {
      console.log(tickets + $a);
    } else {
      console.log(tickets - $a);
    }

console-log:
  code: |
    console.log("$a + $b", $a + $b);
  wrong:
    quotes-are-decoration: ['"$a + $b"', "$a + $b"]

const-assignment:
  code: |
    const lives = $a;
    lives = lives - 1;
    console.log(lives);
  fails: true
  wrong:
    constants-can-change: [const, let]

converting:
  code: |
    const shelf = "$m";
    console.log(shelf + 1, shelf - 1);
  wrong:
    digits-are-numbers: [shelf + 1, "Number(shelf) + 1"]
    plus-needs-one-type: an error

converting.order:
  order: |
    let size = "$a";
    size = size + $b;
    size = Number(size);
    size = size + 1;
    console.log(size);

division:
  data: { m: 7 | 9 | 11 | 13 | 15 | 21 }
  code: |
    console.log($m / 2);
  wrong:
    slash-drops-the-fraction: ["$m / 2", "Math.floor($m / 2)"]

division.bug:
  data: { under: 1..4, over: 5..9, full: 20 | 30 | 50 | 60 }
  task: "boxes(eggs) gives how many boxes of 10 it takes to hold all the eggs."
  define: |
    function boxes(eggs) {
      return Math.round(eggs / 10);
    }
  fix: [round, ceil]
  calls:
    - "boxes($a$under)"
    - "boxes($a$over)"
    - "boxes($full)"
    - "boxes(0)"
  misconception: nearest-is-enough

equals:
  code: |
    let gear = $a;
    if (gear = $b) {
      console.log("yes", gear);
    } else {
      console.log("no", gear);
    }
  wrong:
    one-equals-compares: ["(gear =", "(gear ==="]

equals.strict:
  code: |
    console.log("$m" == $m, "$m" === $m);
  wrong:
    digits-are-numbers: true true

escapes:
  code: |
    console.log("$word\\n$word2");
  wrong:
    backslash-always-escapes: ["\\\\n", "\\n"]

files:
  code: |
    const fs = require("node:fs");
    fs.writeFileSync("list.txt", "$word\n$word2\n");
    const text = fs.readFileSync("list.txt", "utf8");
    console.log(text.split("\n").length);
  wrong:
    lines-come-clean: [text.split, "text.trim().split"]

files.order:
  define: |
    const fs = require("node:fs");
  order: |
    fs.writeFileSync("log.txt", "$word");
    fs.appendFileSync("log.txt", "-$word2");
    const text = fs.readFileSync("log.txt", "utf8");
    console.log(text);

float-precision.bug:
  data: { a: 1..4 }
  task: "addsUpTo(a, b, total) says whether two prices add up to a total."
  define: |
    function addsUpTo(a, b, total) {
      return a + b === total;
    }
  fix: ["a + b === total", "Math.abs(a + b - total) < 1e-9"]
  calls:
    - "addsUpTo(0.1, 0.2, 0.3)"
    - "addsUpTo(0.1, 0.7, 0.8)"
    - "addsUpTo($a, 0.5, $a.5)"
    - "addsUpTo(10, $a, 1$a)"
    - "addsUpTo(0.1, 0.$a, 0.9)"
  misconception: decimals-are-exact

for-of:
  code: |
    for (const item in ["$word", "$word2"]) {
      console.log(item);
    }
  wrong:
    index-is-the-item: [item in, item of]

functions:
  define: |
    function bell() {
      console.log("$word");
    }
  code: |
    bell;
    console.log("$word2");
  wrong:
    naming-a-function-calls-it: ["bell;", "bell();"]

includes:
  code: |
    const queue = ["$name", "$name2"];
    if (queue.indexOf("$name")) {
      console.log("found");
    } else {
      console.log("missing");
    }
  wrong:
    found-means-true: [indexOf, includes]

includes.position:
  code: |
    const tools = ["$word", "$word2"];
    console.log(tools.indexOf("$word2"), tools.indexOf("$word3"));
  wrong:
    first-is-one: 2 0
    not-found-is-an-error: an error

indexing:
  code: |
    const moons = [$a, $b, $c];
    console.log(moons[3]);
  wrong:
    first-is-one: ["[3]", "[2]"]
    past-the-end-is-an-error: an error

indexing.minus:
  code: |
    const row = ["$word", "$word2"];
    console.log(row[-1]);
  wrong:
    minus-counts-from-the-end: ["row[-1]", "row.at(-1)"]

json:
  concept: dictionaries
  code: |
    const text = JSON.stringify({ legs: $a });
    console.log(text.legs);
  wrong:
    json-is-an-object: [text.legs, "JSON.parse(text).legs"]

length:
  code: |
    const rows = [[$a, $b], [$c, $d], [$m]];
    console.log(rows.length);
  wrong:
    length-counts-inner-items: [rows.length, "rows.flat().length"]
    length-is-last-index: [rows.length, rows.length - 1]

log-vs-return:
  define: |
    function price() {
      console.log($m);
    }
  code: |
    const total = price() + $a;
    console.log(total);
  wrong:
    printing-is-returning: ["console.log($m);", "console.log($m); return $m;"]

loop-bounds:
  data: { a: 3..9 }
  code: |
    let posts = 0;
    for (let i = 0; i <= $a; i++) {
      posts++;
    }
    console.log(posts);
  wrong:
    counting-from-zero-is-free: ["i = 0", "i = 1"]

loop-bounds.bug:
  task: "largest(sizes) gives the largest of one or more sizes."
  define: |
    function largest(sizes) {
      let best = sizes[0];
      for (let i = 1; i < sizes.length - 1; i++) {
        if (sizes[i] > best) best = sizes[i];
      }
      return best;
    }
  fix: [length - 1, length]
  calls:
    - "largest([$a, $b, $m])"
    - "largest([$m, $a, $b])"
    - "largest([$a, $m, $b])"
    - "largest([$a])"
  misconception: end-is-included

loops:
  data: { a: 3..9 }
  code: |
    let lap;
    for (lap = 0; lap < $a; lap++) {
      // run
    }
    console.log(lap);
  wrong:
    counter-stops-at-its-last-pass: ["console.log(lap)", "console.log(lap - 1)"]

loops.order:
  data: { a: 1..7, b: a+1..a+1 }
  order: |
    console.log("$word");
    for (let lap = $a; lap <= $b; lap++) {
      console.log(lap);
    }
    console.log("$word2");

map-and-set:
  code: |
    const letters = new Set([$a, $b, $a, $b, $c]);
    console.log([...letters].join("-"));
  wrong:
    sets-keep-repeats: ["new Set(", "("]
    sets-drop-all-repeats: "$c"

map-and-set.index:
  code: |
    const guests = new Set(["$name", "$name2"]);
    console.log(guests[0], guests.has("$name"));
  wrong:
    sets-have-positions: ["guests[0]", "[...guests][0]"]

map-and-set.order:
  order: |
    const seen = new Set([$a]);
    seen.delete($a);
    seen.add($b).add($a);
    console.log([...seen].join(" "));

map-filter:
  code: |
    const sizes = [$a, $b];
    sizes.map((size) => size * 10);
    console.log(sizes.join(" "));
  wrong:
    map-changes-the-array: [const, let, sizes.map, "sizes = sizes.map"]

map-filter.find:
  concept: searching
  code: |
    const ages = [$a, $m, $n];
    const found = ages.find((age) => age > 10);
  value: found
  wrong:
    find-gives-all: [ages.find, ages.filter]

math:
  code: |
    console.log(Math.max([$a, $m, $b]));
  wrong:
    max-looks-inside-an-array: ["([", "(...["]

modules:
  code: |
    const { basename } = require("node:path");
    console.log(extname("$word.png"));
  fails: true
  wrong:
    import-brings-every-name: [basename, extname]

modules.order:
  order: |
    const path = require("node:path");
    let file = "$word.txt";
    file = path.extname(file);
    console.log(file);

nan:
  code: |
    let total;
    total += $a;
    console.log(total);
  wrong:
    variables-start-at-zero: [let total, "let total = 0"]

nested-arrays:
  code: |
    const row = [0, 0];
    const grid = [row, row];
    grid[0][0] = $m;
    console.log(grid[1][0]);
  wrong:
    assignment-copies: ["[row, row]", "[[...row], [...row]]"]

nested-loops:
  code: |
    for (const wing of ["A", "B"]) {
      for (const door of [$a, $b]) {
        console.log(wing + door);
      }
    }
  wrong:
    loops-move-together: "A$a\nB$b"
    outer-loop-moves-faster: "A$a\nB$a\nA$b\nB$b"

not-a-function:
  code: |
    const word = "$word";
    console.log(word.length());
  fails: true
  wrong:
    every-member-is-called: ["length()", length]

object-loops:
  code: |
    const stock = { $word: $a, $word2: $b };
    let text = "";
    for (const entry in stock) text += entry + " ";
    console.log(text);
  wrong:
    dictionary-loop-gives-values: [entry in stock, "entry of Object.values(stock)"]

objects:
  code: |
    const bike = { gears: $a, key: $m };
    const key = "gears";
    console.log(bike.key, bike[key]);
  wrong:
    dot-looks-up-a-variable: [bike.key, "bike[key]"]

objects.tally:
  code: |
    const votes = {};
    votes.$word += $a;
    console.log(votes.$word);
  wrong:
    missing-key-is-zero: ["+=", "="]

parameters:
  define: |
    function total(price, tip) {
      return price + tip;
    }
  code: |
    console.log(total($m));
  wrong:
    variables-start-at-zero: ["tip)", "tip = 0)"]
    missing-argument-is-an-error: an error

plus-equals:
  code: |
    let score = $m;
    score =+ $a;
    console.log(score);
  wrong:
    equals-plus-adds: ["=+", "+="]

plus-equals.order:
  order: |
    let total = 0;
    for (const coin of [$a, $b]) {
      total += coin;
      console.log(total);
    }

push-pop:
  code: |
    const plates = [$a, $b, $c];
    const taken = plates.pop();
    console.log(taken, plates.length);
  wrong:
    pop-takes-the-first: [pop, shift]
    reading-leaves-it: ["pop()", "at(-1)"]

push-pop.returns:
  code: |
    let jobs = ["$word"];
    jobs = jobs.push("$word2");
  value: jobs
  wrong:
    changing-method-returns-it: ["jobs = jobs.push", jobs.push]

push-pop.order:
  order: |
    const line = [$a];
    line.push($b);
    line.push(line.shift());
    line.push($c);
    console.log(line.join(" "));

read-of-undefined.bug:
  concept: edge-cases
  task: 'initial(names) gives the first letter of the first name, or "?" if there are no names.'
  define: |
    function initial(names) {
      return names[0][0];
    }
  fix: ["names[0][0]", 'names[0]?.[0] ?? "?"']
  calls:
    - "initial([])"
    - 'initial(["$name"])'
    - 'initial(["$name", "$name2"])'
    - 'initial(["X"])'
  misconception: examples-are-enough

recursion:
  data: { a: 2..6 }
  define: |
    function steps(n) {
      let count = 0;
      if (n > 0) {
        steps(n - 1);
        count += 1;
      }
      return count;
    }
  code: |
    console.log(steps($a));
  wrong:
    calls-share-variables: ["    steps(n - 1)", "    count += steps(n - 1)"]

reduce:
  concept: accumulation
  code: |
    const sizes = [$a, $b];
    const area = sizes.reduce((all, size) => all * size, 0);
  value: area
  wrong:
    zero-is-always-safe: [", 0)", ", 1)"]

reference-error:
  code: |
    const score = $m;
    if (score > 10) {
      const winner = "$name";
    }
    console.log(winner);
  fails: true
  wrong:
    block-variables-last: [const winner, var winner]

remainder.bug:
  data: { odd: 3 | 5 | 7 | 9, even: 2 | 4 | 6 | 8 }
  task: "isOdd(n) says whether a whole number is odd."
  define: |
    function isOdd(n) {
      return n % 2 === 1;
    }
  fix: ["=== 1", "!== 0"]
  calls:
    - "isOdd(-$odd)"
    - "isOdd($odd)"
    - "isOdd(-$even)"
    - "isOdd(0)"
  misconception: remainder-is-never-negative

return-values:
  define: |
    function check(age) {
      return age + 1;
      console.log("checked");
    }
  code: |
    console.log(check($m));
  wrong:
    return-carries-on:
      [
        "  return age + 1;\n  console.log(\"checked\");",
        "  console.log(\"checked\");\n  return age + 1;",
      ]

rounding:
  code: |
    const price = $a.5;
    console.log(price.toFixed(1) + 1);
  wrong:
    digits-are-numbers: ["price.toFixed(1)", price]

scope:
  code: |
    let room = "$word";
    if (room) {
      let room = "$word2";
    }
    console.log(room);
  wrong:
    same-name-same-variable: ["  let room", "  room"]

slice:
  code: |
    const row = [$a, $b, $c, $d];
    const part = row.slice(1, 3);
    console.log(part.join(" "), "of", row.length);
  wrong:
    end-is-included: ["1, 3", "1, 4"]
    slice-takes-away: ["slice(1, 3)", "splice(1, 2)"]

sort-method:
  data: { a: 4..9 }
  code: |
    const buses = [$a, 100, $m];
    console.log(buses.sort().join(" "));
  wrong:
    sort-knows-numbers: ["sort()", "sort((x, y) => x - y)"]

split-and-join:
  code: |
    const [first, second] = "$a,$b".split(",");
    console.log(first + second);
  wrong:
    digits-are-numbers: [first + second, "Number(first) + Number(second)"]

spread-destructure:
  code: |
    const { low, high } = { high: $m, low: $a };
    console.log(low, high);
  wrong:
    objects-unpack-by-position: "$m $a"

stack-overflow.bug:
  task: "power(base, times) raises a base to a whole power, 0 or above."
  define: |
    function power(base, times) {
      if (times === 1) return base;
      return base * power(base, times - 1);
    }
  fix: ["times === 1) return base", "times === 0) return 1"]
  calls:
    - "power($a, 0)"
    - "power($a, 1)"
    - "power(0, $a)"
    - "power($a, 2)"
  misconception: recursion-stops-itself

string-methods:
  code: |
    const line = "$word-$word2-$word3";
    console.log(line.replace("-", "+"));
  wrong:
    replace-changes-all: [replace, replaceAll]

string-methods.order:
  order: |
    let sign = "$word";
    sign = sign + "x";
    sign = sign.toUpperCase();
    sign = "x" + sign;
    console.log(sign);

strings:
  code: |
    const typed = "$word ";
    console.log(typed === "$word", typed.trim() === "$word");
  wrong:
    same-word-is-equal: true true

switch:
  code: |
    const floor = $a;
    switch (floor) {
      case $a:
        console.log("$word");
      case $b:
        console.log("$word2");
        break;
      default:
        console.log("$word3");
    }
  wrong:
    cases-end-themselves: ["  case $b", "  break; case $b"]

template-literals:
  code: |
    const guests = $a;
    console.log("${guests} and", `${guests + 1}`);
  wrong:
    quotes-are-decoration: ['"${guests} and"', "`${guests} and`"]

ternary:
  code: |
    const volume = 0;
    console.log(volume || $a, volume ?? $b);
  wrong:
    zero-is-missing: ["??", "||"]

try-catch:
  code: |
    let stock = $m;
    try {
      stock -= $a;
      throw new Error("No card");
    } catch {
      console.log(stock);
    }
  wrong:
    raising-undoes: ["stock -= $a;", ""]

types:
  code: |
    console.log(typeof "$m", typeof $a.5);
  wrong:
    digits-are-numbers: ['"$m"', "$m"]
    decimals-have-their-own-type: string float

undefined-null:
  define: |
    function sign(n) {
      if (n > 10) return "big";
    }
  code: |
    console.log(sign($a));
  wrong:
    missing-return-is-an-error: an error

variables:
  code: |
    let left = $a;
    let right = $b;
    left = right;
    right = left;
    console.log(left, right);
  wrong:
    old-value-survives: "$b $a"
    assignment-goes-rightwards: "$a $a"

while-loops:
  code: |
    let heat = $a;
    let waits = 0;
    while (heat > $m) {
      heat -= 10;
      waits++;
    }
    console.log(waits);
  wrong:
    loop-runs-at-least-once: "1"

while-loops.order:
  data: { a: 3..9 }
  order: |
    let size = $a;
    while (size < 20) {
      size *= 2;
    }
    console.log(size);
