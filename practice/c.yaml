# Questions made from the handbook's pages. docs/quick-questions.md describes the keys.

arithmetic:
  code: |
    printf("%d\n", $m - $a - $b);
  wrong:
    subtraction-groups-rightwards: ["$a - $b", "($a - $b)"]

array-bounds:
  code: |
    int bunks[3] = {$a, $b, $c};
    int i = 1;
    printf("%d %d\n", bunks[i + 1], bunks[i] + 1);
  wrong:
    first-is-one: ["[i + 1]", "[i]", "bunks[i] + 1", "bunks[i - 1] + 1"]

array-parameters:
  concept: mutation
  define: |
    void dim(int lamps[]) {
      lamps[0] = 0;
    }
  code: |
    int hall[2] = {$a, $b};
    dim(hall);
    printf("%d\n", hall[0] + hall[1]);
  wrong:
    arguments-are-copied: ["dim(hall);", ""]

arrays:
  code: |
    int pins[4] = {$m};
    printf("%d %d\n", pins[0], pins[3]);
  wrong:
    one-value-fills-the-array: ["{$m}", "{$m, $m, $m, $m}"]

arrays.bug:
  concept: accumulation
  task: "lowest(a, b, c) gives the lowest of three readings."
  define: |
    int lowest(int a, int b, int c) {
      int readings[3] = {a, b, c};
      int low = 0;
      for (int i = 0; i < 3; i++) {
        if (readings[i] < low) low = readings[i];
      }
      return low;
    }
  fix: ["low = 0", "low = a"]
  calls:
    - "lowest($a, $b, $m)"
    - "lowest($a, -$b, $c)"
    - "lowest($a, $b, 0)"
    - "lowest(-$a, -$b, -$c)"
  misconception: zero-is-always-safe

bitwise:
  data: { a: 1 | 2 | 3, b: 4 | 8 | 12 }
  code: |
    int cats = $a, dogs = $b;
    if (cats & dogs) {
      printf("both\n");
    } else {
      printf("not both\n");
    }
  wrong:
    single-and-is-logical: ["&", "&&"]

booleans:
  code: |
    int page = $m;
    printf("%d\n", page > $a);
  wrong:
    conditions-print-as-words: true

booleans.bug:
  data: { low: 1..9, high: 21..40, mid: 10..20 }
  task: "in_range(n) is 1 for a number from 10 to 20, and otherwise 0."
  define: |
    int in_range(int n) {
      return 10 <= n <= 20;
    }
  fix: ["n <= 20", "n && n <= 20"]
  calls:
    - "in_range($low)"
    - "in_range($high)"
    - "in_range($mid)"
    - "in_range(10)"
    - "in_range(20)"
  misconception: comparisons-chain

break-continue:
  concept: loops
  data: { a: 2..3, b: 4..6 }
  code: |
    int sum = 0;
    for (int day = 1; day <= $b; day++) {
      if (day == $a) continue;
      sum += 10;
    }
  value: sum
  wrong:
    continue-ends-the-loop: [continue, break]
    continue-carries-on: ["continue;", ";"]

casting:
  data: { m: 7 | 9 | 11 | 13 | 15 | 17 }
  code: |
    printf("%.1f\n", (double) ($m / 2));
  wrong:
    target-type-decides: ["($m / 2)", "$m / 2"]

chars:
  data: { letter: a | c | f | k | p | s, a: 1..3 }
  code: |
    char row = '$letter';
    printf("%c\n", row + $a);
  wrong:
    plus-joins-characters: "$letter$a"

check-input:
  input: "$word"
  code: |
    int guests = $a;
    int got = scanf("%d", &guests);
    printf("%d %d\n", got, guests);
  wrong:
    failed-read-gives-zero: 0 0
    bad-input-stops-the-program: an error

compare-strings:
  code: |
    char plant[] = "$word";
    if (strcmp(plant, "$word")) {
      printf("$word2\n");
    } else {
      printf("$word3\n");
    }
  wrong:
    strcmp-says-yes: ["if (strcmp", "if (!strcmp"]

copy-strings:
  code: |
    char sign[20] = "$word";
    strcpy(sign, "$name");
    strcat(sign, "!");
    printf("%s\n", sign);
  wrong:
    copying-adds-on: [strcpy, strcat]

decimal-places:
  code: |
    printf("[%04d]\n", $m);
  wrong:
    width-means-decimals: "[$m.0000]"
    width-adds-that-many: "[0000$m]"

decimals:
  data: { d: 6..9 }
  code: |
    int litres = $a.$d;
    printf("%d\n", litres * 2);
  wrong:
    cutting-rounds: ["$a.$d", "$a + 1"]
    variable-changes-type: [int litres, double litres, "%d", "%g"]

enums:
  data: { a: 3..9 }
  define: |
    enum Size { SMALL = $a, MEDIUM, LARGE };
  code: |
    printf("%d\n", LARGE);
  wrong:
    enums-always-count-from-zero: "2"
    enums-print-their-names: LARGE

equals-in-if:
  code: |
    int lives = $a;
    if (lives = 0) {
      printf("over\n");
    }
    printf("%d\n", lives);
  wrong:
    one-equals-compares: ["lives = 0", "lives == 0"]

escapes:
  code: |
    printf("$m%%\n");
  wrong:
    escape-is-two-characters: "$m%%"

files:
  code: |
    FILE *file = fopen("memo.txt", "w");
    fputs("$word\n", file);
    fclose(file);
    char line[20];
    file = fopen("memo.txt", "r");
    fgets(line, sizeof line, file);
    fclose(file);
    printf("%zu\n", strlen(line));
  wrong:
    lines-come-clean: ["strlen(line)", "strlen(line) - 1"]

for-loop:
  data: { a: 3..8 }
  code: |
    int beeps = 0;
    for (int i = 0; i < $a; i++);
      beeps++;
  value: beeps
  wrong:
    stray-semicolon-is-harmless: ["i++);", "i++)"]

for-loop.gaps:
  code: |
    int posts[4] = {0, $a, $m, 50};
    int gaps = 0;
    for (int i = 0; i + 1 < 4; i++) {
      if (posts[i + 1] > posts[i]) gaps++;
    }
  value: gaps
  wrong:
    one-pass-per-item: "4"

format-specifiers:
  code: |
    int rows = $a, seats = $m;
    printf("seats %d, rows %d\n", rows, seats);
  wrong:
    arguments-match-by-name: ["rows, seats)", "seats, rows)"]

functions:
  define: |
    void knock(void) {
      printf("$word\n");
    }
    void ring(void) {
      printf("$word2\n");
    }
  code: |
    ring();
  wrong:
    defining-runs-it: ["ring();", "knock(); ring(); ring();"]

if-else:
  concept: conditionals
  code: |
    int age = $a;
    if (age > 10)
      if (age > 60) printf("senior\n");
    else
      printf("child\n");
    printf("age %d\n", age);
  wrong:
    indentation-makes-the-block:
      ['  if (age > 60) printf("senior\n");', '{ if (age > 60) printf("senior\n"); }']

increment:
  code: |
    int level = $m;
    level -= $a + 1;
  value: level
  wrong:
    shorthand-pastes-text: ["level -=", "level = level -"]

integer-division:
  code: |
    int done = $a, all = 10;
    printf("%d\n", done / all * 100);
  wrong:
    division-keeps-the-fraction: ["done / all * 100", "done * 100 / all"]

integer-division.bug:
  data: { under: 1..9, full: 20 | 30 | 50 | 60 }
  task: "pages(photos) gives how many pages of 10 it takes to hold the photos."
  define: |
    int pages(int photos) {
      return photos / 10 + 1;
    }
  fix: ["photos / 10 + 1", "(photos + 9) / 10"]
  calls:
    - "pages($full)"
    - "pages($a$under)"
    - "pages($under)"
    - "pages(1$under)"
  misconception: examples-are-enough

malloc:
  data: { a: 3..9 }
  code: |
    int *hooks = malloc($a * sizeof *hooks);
    hooks[0] = $m;
    int *spare = hooks;
    spare[0]++;
    printf("%d\n", hooks[0]);
    free(hooks);
  wrong:
    assignment-copies: ["spare[0]++;", ""]

malloc.bytes:
  code: |
    // A short takes 2 bytes.
    short from[4] = {$a, $b, $c, $m};
    short to[4] = {0};
    memcpy(to, from, 4);
    printf("%d\n", to[3]);
  wrong:
    size-is-length: ["from, 4", "from, sizeof from"]

math:
  data: { d: 6..9 }
  code: |
    printf("%.1f\n", floor(-$a.$d) + ceil($b.2));
  wrong:
    down-means-towards-zero: [floor, trunc]

nested-loops:
  data: { a: 2..4, b: 3..6 }
  code: |
    int door = 0, knocks = 0;
    for (int wing = 0; wing < $a; wing++) {
      while (door < $b) {
        door++;
        knocks++;
      }
    }
  value: knocks
  wrong:
    inner-count-resets-itself: ["  while", "  door = 0; while"]

overflow:
  code: |
    unsigned char level = 255;
    level += $a;
    printf("%d\n", level);
  wrong:
    ints-grow-for-ever: [unsigned char, int]
    overflow-stops-at-the-top: 255

parse-number:
  code: |
    printf("%d\n", atoi("$m kg") + atoi("kg $a"));
  wrong:
    conversion-finds-the-number: ['"kg $a"', '"$a"']
    bad-input-stops-the-program: an error

pass-by-value:
  define: |
    void reset(int copy, int *original) {
      copy = 0;
      *original = 0;
    }
  code: |
    int left = $a, right = $b;
    reset(left, &right);
    printf("%d %d\n", left, right);
  wrong:
    parameter-is-my-variable: 0 0
    pointer-keeps-a-copy: "$a $b"

pass-by-value.bug:
  task: "shortfall(a, b) gives how far a is below the larger of the two."
  define: |
    int shortfall(int a, int b) {
      int *best = &a;
      if (b > a) *best = b;
      return *best - a;
    }
  fix: ["*best = b", "best = &b"]
  calls:
    - "shortfall($a, $m)"
    - "shortfall($m, $a)"
    - "shortfall($a, $a)"
    - "shortfall(0, -$a)"
  misconception: pointer-is-the-value

pointer-arithmetic:
  code: |
    int stops[] = {$m, 50, 70};
    int *p = stops;
    printf("%d %d\n", *(p + 1), *p + 1);
  wrong:
    pointer-is-the-value: ["*(p + 1)", "*p + 1"]
    star-covers-the-whole-sum: ["*p + 1", "*(p + 1)"]

pointers:
  code: |
    int dial = $a;
    int *p = &dial;
    dial = $m;
    printf("%d\n", *p);
  wrong:
    pointer-keeps-a-copy: "$a"

pointers.repoint:
  code: |
    int left = $a, right = $b;
    int *p = &left;
    int *q = &right;
    p = q;
    *p = $m;
    printf("%d %d\n", left, right);
  wrong:
    pointer-is-the-value: ["p = q", "*p = *q"]
    pointer-keeps-a-copy: "$a $b"

printf:
  code: |
    printf("$word");
    printf("%d\n", $a);
  wrong:
    print-always-ends-the-line: ['"$word"', '"$word\n"']
    joining-adds-a-space: ['"$word"', '"$word "']

read-line:
  input: "$word"
  code: |
    char town[20];
    fgets(town, sizeof town, stdin);
    printf("%s\n", strcmp(town, "$word") == 0 ? "same" : "different");
  wrong:
    lines-come-clean: same

recursion:
  data: { a: 3..6 }
  define: |
    int stack(int n) {
      if (n == 1) return 1;
      return n + stack(n - 1);
    }
  code: |
    printf("%d\n", stack($a));
  wrong:
    deepest-return-ends-all: [n + stack, stack]
    nested-call-runs-once: ["stack(n - 1)", n - 1]

remainder:
  data: { m: 7 | 8 | 11 | 13 | 14 | 17 }
  code: |
    printf("%d\n", -$m % 5);
  wrong:
    remainder-is-never-negative: ["-$m % 5", "-$m % 5 + 5"]

remainder.bug:
  data: { far: 30..45 }
  task: "minute(start, wait) gives where a minute hand points, from 0 to 59, after a wait."
  define: |
    int minute(int start, int wait) {
      int end = start + wait;
      if (end >= 60) end -= 60;
      return end;
    }
  fix: ["if (end >= 60) end -= 60", "end %= 60"]
  calls:
    - "minute($m, 1$far)"
    - "minute(50, $far)"
    - "minute($m, $a)"
    - "minute(0, 60)"
  misconception: one-subtraction-wraps

return:
  define: |
    int fee(int age) {
      if (age < 10) return $a;
      return $m;
    }
  code: |
    printf("%d\n", fee($b));
  wrong:
    return-carries-on: "$m"

scanf:
  input: "$a $b\n$c"
  code: |
    int first, second;
    scanf("%d", &first);
    scanf("%d", &second);
    printf("%d %d\n", first, second);
  wrong:
    one-read-takes-the-line: "$a $c"

scope:
  define: |
    int visit(void) {
      static int visits = $m;
      visits++;
      return visits;
    }
  code: |
    visit();
    printf("%d\n", visit());
  wrong:
    static-starts-again: [static int, int]

search-strings:
  code: |
    char row[] = "$word,$word2";
    strtok(row, ",");
    printf("%s\n", row);
  wrong:
    arguments-are-copied: ['strtok(row, ",");', ""]

sizeof:
  code: |
    char word[] = "$word";
    printf("%zu\n", sizeof word);
  wrong:
    size-is-length: [sizeof word, "strlen(word)"]

sizeof.room:
  code: |
    char name[$m] = "$name";
    printf("%zu %zu\n", strlen(name), sizeof name);
  wrong:
    size-is-length: [sizeof name, "strlen(name)"]

skipped-input:
  input: "$m\nB"
  code: |
    int room;
    char wing;
    scanf("%d", &room);
    scanf("%c", &wing);
    printf("%d %s\n", room, wing == 'B' ? "B" : "not B");
  wrong:
    one-read-takes-the-line: ['"%c"', '" %c"']

strings:
  data: { word: cactus | magnet | pencil | walnut | basket, a: 2..3 }
  code: |
    char word[] = "$word";
    word[$a] = '\0';
    printf("%s\n", word);
  wrong:
    end-mark-removes-one: ["word[$a] = '\\0'", "memmove(word + $a, word + $a + 1, 6 - $a)"]
    first-is-one: ["word[$a]", "word[$a - 1]"]

struct-pointers:
  define: |
    struct Lamp { int watts; };
    void dim(struct Lamp lamp) {
      lamp.watts -= $a;
    }
  code: |
    struct Lamp desk = {$m};
    dim(desk);
    printf("%d\n", desk.watts);
  wrong:
    parameter-is-my-variable: ["dim(desk)", "desk.watts -= $a"]

structs:
  define: |
    struct Boat { int oars; };
  code: |
    struct Boat first = {$a};
    struct Boat second = first;
    second.oars = $m;
    printf("%d\n", first.oars);
  wrong:
    copy-stays-linked: ["first.oars)", "second.oars)"]

switch:
  code: |
    int level = 2, points = 0;
    switch (level) {
      case 1: points += $a;
      case 2: points += $m;
      case 3: points += 100;
    }
  value: points
  wrong:
    cases-end-themselves: ["$m;", "$m; break;"]
    every-case-runs: ["level = 2", "level = 1"]

two-d-arrays:
  code: |
    int keys[2][3] = {{$a, $b, $c}, {$d, $m, $n}};
    printf("%d\n", keys[1][0]);
  wrong:
    column-comes-first: ["keys[1][0]", "keys[0][1]"]

variables:
  code: |
    int level = $a;
    level + $b;
  value: level
  wrong:
    result-is-kept-for-me: ["level +", "level +="]

while-loop:
  data: { a: 21..29 }
  code: |
    int oven = 0;
    while (oven < 50) {
      oven += $a;
    }
  value: oven
  wrong:
    loop-stops-at-its-limit: 50
    loop-looks-ahead: ["oven < 50", "oven + $a < 50"]
