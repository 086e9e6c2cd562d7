# Questions made from the handbook's pages. docs/quick-questions.md describes the keys.

arithmetic:
  data: { m: 12 | 24 | 36 | 48 | 60 }
  code: |
    System.out.println($m / 2 * 3);
  wrong:
    times-comes-before-divide: ["2 * 3", "(2 * 3)"]

array-list:
  data: { a: 5..9, b: 5..9 }
  code: |
    ArrayList<Integer> row = new ArrayList<>();
    row.add(1);
    row.add($a);
    row.add($b);
    row.remove(1);
    System.out.println(row);
  wrong:
    remove-takes-a-value: ["remove(1)", "remove(0)"]

array-list.shift:
  code: |
    ArrayList<String> kit = new ArrayList<>();
    kit.add("$word");
    kit.add("$word2");
    kit.add("$word3");
    kit.remove(0);
    System.out.println(kit.get(1));
  wrong:
    removing-leaves-a-gap: ["kit.remove(0);", ""]

array-tools:
  code: |
    int[] pins = {$a, $b};
    int[] copy = Arrays.copyOf(pins, 2);
    System.out.println(pins == copy);
  wrong:
    equal-contents-are-identical: ["pins == copy", "Arrays.equals(pins, copy)"]

arrays:
  data: { a: 3..9 }
  code: |
    int[] lockers = new int[$a];
    lockers[0] = $m;
    System.out.println(lockers.length + " " + lockers[1]);
  wrong:
    length-counts-filled-places: [lockers.length, "1"]
    unset-item-is-an-error: an error

booleans:
  code: |
    int age = $a;
    int calls = 0;
    if (age > 10 && ++calls > 0) {
      calls += 10;
    }
    System.out.println(calls);
  wrong:
    both-sides-always-run: ["&&", "&"]

break-continue:
  data: { a: 2..6 }
  code: |
    int knocks = 0;
    for (int floor = 0; floor < $a; floor++) {
      for (int door = 0; door < 5; door++) {
        knocks++;
        break;
      }
    }
    System.out.println(knocks);
  wrong:
    break-leaves-every-loop: "1"
    break-skips-one: [break, continue]

casting:
  data: { d: 6..9 }
  code: |
    double depth = $a.$d;
    System.out.println((int) depth * 10);
  wrong:
    cast-covers-the-whole-sum: ["depth * 10", "(depth * 10)"]
    cutting-rounds: ["(int) depth", "Math.round(depth)"]

chars:
  code: |
    char digit = '$a';
    System.out.println(digit == $a);
  wrong:
    digits-are-numbers: ["digit ==", "digit - '0' =="]

classes:
  define: |
    class Lamp {
      int watts;
    }
  code: |
    Lamp desk = new Lamp();
    desk.watts = $m;
    Lamp hall = desk;
    hall.watts = $a;
    System.out.println(desk.watts);
  wrong:
    assignment-copies: ["hall = desk", "hall = new Lamp()"]

concurrent-change:
  code: |
    ArrayList<Integer> row = new ArrayList<>(List.of($a, $m, $n));
    for (Integer item : row) {
      if (item < 10) row.remove(item);
    }
    System.out.println(row);
  fails: true
  wrong:
    removing-while-looping: [": row", ": List.copyOf(row)"]

constants:
  code: |
    final int[] dice = {$a, $b};
    dice[1]++;
    System.out.println(dice[1]);
  wrong:
    const-freezes-contents: an error

constructors:
  define: |
    class Boat {
      int oars;
      Boat(int oars) {
        oars = oars;
      }
    }
  code: |
    System.out.println(new Boat($a).oars);
  wrong:
    same-name-same-variable: ["    oars =", "    this.oars ="]

decimals:
  code: |
    double whole = $m;
    System.out.println(whole + 1);
  wrong:
    even-division-is-whole: [double, int]

divide-by-zero:
  code: |
    double cake = $m;
    System.out.println(cake / 0);
  wrong:
    dividing-by-zero-always-fails: an error

enums:
  data: { suit: CLUBS | HEARTS | SPADES | DIAMONDS }
  define: |
    enum Suit { CLUBS, HEARTS, SPADES, DIAMONDS }
  code: |
    System.out.println(Suit.$suit.ordinal());
  wrong:
    first-is-one: ["ordinal()", "ordinal() + 1"]

files:
  code: |
    File file = new File("memo.txt");
    try (PrintWriter out = new PrintWriter(file)) {
      out.println("$word $word2");
      out.println("$word3");
    }
    try (Scanner in = new Scanner(file)) {
      in.nextLine();
      System.out.println(in.nextLine());
    }
  wrong:
    reading-starts-over: ["  in.nextLine();\n", ""]

for-each:
  code: |
    int[] marks = {$a, $b};
    for (int mark : marks) {
      mark = 0;
    }
    System.out.println(marks[0] + marks[1]);
  wrong:
    loop-variable-is-the-slot: ["mark = 0", "Arrays.fill(marks, 0)"]

for-loop:
  data: { a: 2..7 }
  code: |
    for (int km = 0; km < 3 * $a; km += $a) {
      System.out.print(km + " ");
    }
  wrong:
    end-is-included: ["km <", "km <="]
    step-comes-first: ["print(km +", "print(km + $a +"]

for-loop.bug:
  task: "count(marks, wanted) gives how many of the marks equal the wanted one."
  define: |
    static int count(int[] marks, int wanted) {
      int found = 0;
      for (int i = 1; i < marks.length; i++) {
        if (marks[i] == wanted) found++;
      }
      return found;
    }
  fix: ["i = 1", "i = 0"]
  calls:
    - "count(new int[] {$a, $b}, $a)"
    - "count(new int[] {$a, $b}, $b)"
    - "count(new int[] {$a, $b, $b}, $b)"
    - "count(new int[] {$a, $b}, $c)"
  misconception: first-is-one

hash-map:
  code: |
    HashMap<String, Integer> legs = new HashMap<>();
    legs.put("$word", $a);
    legs.put("$word2", $a);
    System.out.println(legs.size() + " " + legs.get("$word3"));
  wrong:
    missing-key-is-zero: ['get("$word3")', 'getOrDefault("$word3", 0)']
    values-must-differ: "1 null"

if-else:
  code: |
    int wind = $a;
    if (wind > $m)
      System.out.println("storm");
      System.out.println("stay in");
    System.out.println("wind " + wind);
  wrong:
    indentation-makes-the-block: ["$m)\n", "$m) {\n", 'in");', 'in"); }']

if-else.bug:
  data: { cold: 1..9, warm: 10..25 }
  task: "layers(degrees, rain) is 1, with one more below 10 degrees, and one more in rain."
  define: |
    static int layers(int degrees, boolean rain) {
      int count = 1;
      if (degrees < 10) count++;
      else if (rain) count++;
      return count;
    }
  fix: [else if, if]
  calls:
    - "layers($cold, true)"
    - "layers($cold, false)"
    - "layers($warm, true)"
    - "layers($warm, false)"
  misconception: else-if-is-another-if

increment:
  code: |
    int ticket = $m;
    int mine = ticket++;
    System.out.println(mine + " " + ticket);
  wrong:
    increment-comes-first: ["ticket++", "++ticket"]
    increment-changes-nothing: ["ticket++", ticket + 1]

inheritance:
  define: |
    class Bell {
      String ring() { return "$word"; }
    }
    class Gong extends Bell {
      String ring() { return "$word2"; }
    }
  code: |
    Bell bell = new Gong();
    System.out.println(bell.ring());
  wrong:
    variable-type-picks-the-method: [new Gong, new Bell]

input-mismatch:
  input: "$a.5"
  code: |
    Scanner in = new Scanner(System.in);
    System.out.println(in.nextInt());
  fails: true
  wrong:
    int-reads-any-number: ["in.nextInt()", "(int) in.nextDouble()"]

integer-division:
  data: { m: 7 | 9 | 11 | 13 | 15 | 17 }
  code: |
    double half = $m / 2;
    System.out.println(half);
  wrong:
    target-type-decides: ["/ 2", "/ 2.0"]

integer-division.bug:
  data: { odd: 1 | 3 | 5 | 7, other: 9 | 11 | 13, even: 2 | 4 | 6 | 8 }
  task: "middle(a, b) gives the number exactly halfway between a and b."
  define: |
    static double middle(int a, int b) {
      return (a + b) / 2;
    }
  fix: ["/ 2", "/ 2.0"]
  calls:
    - "middle($odd, $even)"
    - "middle($odd, $other)"
    - "middle($even, 10)"
    - "middle($odd, $odd)"
  misconception: target-type-decides

join-strings:
  code: |
    System.out.println($a + $b + " and " + $a + $b);
  wrong:
    plus-always-adds-numbers: ['" + $a + $b', '" + ($a + $b)']
    text-anywhere-joins-all: ["($a +", '("" + $a +']

math:
  data: { a: 2..6 }
  code: |
    System.out.println(Math.pow($a, 2));
  wrong:
    even-division-is-whole: [Math.pow, "(int) Math.pow"]

methods:
  define: |
    static void show(int width, int height) {
      System.out.println(width + " by " + height);
    }
  code: |
    int height = $a;
    int width = $m;
    show(height, width);
  wrong:
    arguments-match-by-name: ["show(height, width)", "show(width, height)"]

nested-loops:
  data: { a: 3..6 }
  code: |
    int stars = 0;
    for (int row = 0; row < $a; row++) {
      for (int col = 0; col < row; col++) {
        stars++;
      }
    }
    System.out.println(stars);
  wrong:
    inner-limit-is-fixed: ["col < row", "col < $a"]
    end-is-included: ["col < row", "col <= row"]

null-pointer:
  code: |
    String[] names = new String[$a];
    names[0] = "$name";
    System.out.println(names[1].length());
  fails: true
  wrong:
    unset-text-is-empty: ["names[0] =", 'names[1] = ""; names[0] =']

number-format:
  code: |
    System.out.println(Integer.parseInt("$m kg") + 1);
  fails: true
  wrong:
    int-reads-any-number: ["$m kg", "$m"]

out-of-bounds:
  code: |
    String word = "$word";
    System.out.println(word.charAt(word.length()));
  fails: true
  wrong:
    first-is-one: ["length())", "length() - 1)"]

overflow:
  code: |
    int most = Integer.MAX_VALUE;
    System.out.println(most + $a > most);
  wrong:
    ints-grow-for-ever: [int most, long most]
    overflow-is-an-error: an error

parse-number:
  code: |
    String label = "$m";
    Integer.parseInt(label);
    System.out.println(label + $a);
  wrong:
    conversion-changes-the-variable: ["(label +", "(Integer.parseInt(label) +"]

printf:
  data: { d: 6..9, b: 1..8 }
  code: |
    System.out.printf("%.1f%n", $a.$b$d);
  wrong:
    format-cuts-off: "$a.$b"

printing:
  code: |
    System.out.print("$word");
    System.out.println($a);
    System.out.print("$word2");
  wrong:
    print-always-ends-the-line: ["print(", "println("]
    println-starts-a-line: "$word\n$a$word2"

private:
  define: |
    class Dial {
      private int level = $a;
      void setLevel(int next) {
        if (next <= 10) level = next;
      }
      int getLevel() { return level; }
    }
  code: |
    Dial dial = new Dial();
    dial.setLevel($m);
    System.out.println(dial.getLevel());
  wrong:
    names-have-meaning: ["if (next <= 10)", ""]

recursion:
  data: { a: 1..7, b: a+2..a+2 }
  define: |
    static void dive(int level) {
      if (level == $b) return;
      System.out.print(level + " ");
      dive(level + 1);
      System.out.print(level + " ");
    }
  code: |
    dive($a);
  wrong:
    deepest-return-ends-all: ["+ 1);\n  System.out.print(level + \" \");", "+ 1);"]
    calls-share-variables:
      ["+ 1);\n  System.out.print(level + \" \");", '+ 1); System.out.print("$b ");']

references:
  define: |
    static void change(int n, int[] box) {
      n = $m;
      box[0] = $m;
    }
  code: |
    int n = $a;
    int[] box = {$b};
    change(n, box);
    System.out.println(n + " " + box[0]);
  wrong:
    parameter-is-my-variable: "$m $m"
    arguments-are-copied: "$a $b"

remainder:
  data: { a: 2..4, b: 6..9 }
  code: |
    System.out.println($a % $b);
  wrong:
    remainder-is-the-quotient: ["%", "/"]

return:
  define: |
    static int twice(int n) {
      return n * 2;
    }
  code: |
    int coins = $m;
    twice(coins);
    System.out.println(coins);
  wrong:
    result-is-kept-for-me: ["twice(coins)", "coins = twice(coins)"]

return.bug:
  concept: searching
  task: "allSmall(sizes) is true if every one of one or more sizes is below 10."
  define: |
    static boolean allSmall(int[] sizes) {
      for (int size : sizes) {
        if (size < 10) return true;
      }
      return false;
    }
  fix: ["< 10) return true", ">= 10) return false", "}\n  return false", "}\n  return true"]
  calls:
    - "allSmall(new int[] {$a, $m})"
    - "allSmall(new int[] {$a, $b})"
    - "allSmall(new int[] {$m, $n})"
    - "allSmall(new int[] {$a})"
  misconception: every-item-decides

scanner:
  input: "$name $word"
  code: |
    Scanner in = new Scanner(System.in);
    String name = in.next();
    System.out.println("Hi " + name);
  wrong:
    one-read-takes-the-line: ["next()", "nextLine()"]

scope:
  define: |
    static int level = $a;
    static void show() {
      System.out.println(level);
    }
  code: |
    int level = $m;
    show();
  wrong:
    callee-sees-my-variables: ["int level = $m", "level = $m"]

skipped-input:
  input: "$m\n$word"
  code: |
    Scanner in = new Scanner(System.in);
    int room = in.nextInt();
    String use = in.nextLine();
    System.out.println("[" + use + "]");
  wrong:
    one-read-takes-the-line: ["nextInt();", "nextInt(); in.nextLine();"]

split:
  code: |
    String[] parts = "$word,,$word2".split(",");
    System.out.println(parts.length);
  wrong:
    empty-pieces-vanish: [",,", ","]

static:
  define: |
    class Ticket {
      static int sold;
      Ticket(int count) { sold += count; }
    }
  code: |
    Ticket first = new Ticket($a);
    Ticket second = new Ticket($b);
    System.out.println(first.sold);
  wrong:
    class-data-is-per-object: [static int, int]

string-equals:
  code: |
    String wanted = "$word";
    String typed = new String("$word");
    System.out.println((typed == wanted) + " " + typed.equals(wanted));
  wrong:
    equal-contents-are-identical: true true

string-equals.bug:
  data: { yes: Yes | YES, no: no | No | NO | nope }
  task: "agrees(reply) is true for the word yes, in capitals or not."
  define: |
    static boolean agrees(String reply) {
      return reply.equals("yes");
    }
  fix: [equals, equalsIgnoreCase]
  calls:
    - 'agrees("$yes")'
    - 'agrees("yes")'
    - 'agrees("$no")'
    - 'agrees("$word")'
  misconception: same-word-is-equal

string-methods:
  code: |
    String dish = "$word pie";
    dish.replace("pie", "soup");
    dish = dish.toUpperCase();
    System.out.println(dish);
  wrong:
    strings-change-in-place: [dish.replace, "dish = dish.replace"]

substring:
  data: { word: cactus | magnet | pencil | walnut | basket | violin }
  code: |
    System.out.println("$word".substring(2, 4));
  wrong:
    second-number-is-a-length: ["2, 4", "2, 6"]
    end-is-included: ["2, 4", "2, 5"]

switch.bug:
  task: "fare(zone) is $a for zone 1, $m for zone 2, 40 for zone 3, and otherwise 0."
  define: |
    static int fare(int zone) {
      int price = 0;
      switch (zone) {
        case 1: price = $a; break;
        case 2: price = $m;
        case 3: price = 40; break;
      }
      return price;
    }
  fix: ["$m;", "$m; break;"]
  calls:
    - "fare(1)"
    - "fare(2)"
    - "fare(3)"
    - "fare(4)"
  misconception: cases-end-themselves

to-string:
  define: |
    class Kite {
      int tails = $a;
      public String toString() {
        return "$word kite";
      }
    }
  code: |
    System.out.println("My " + new Kite());
  wrong:
    objects-print-their-fields: "My $a"

try-catch:
  code: |
    int total = 0;
    try {
      for (String text : List.of("$a", "$word", "$b")) {
        total += Integer.parseInt(text);
      }
    } catch (NumberFormatException e) {
      total += 100;
    }
    System.out.println(total);
  wrong:
    catching-resumes: ["+= 100", "+= 100 + $b"]
    raising-undoes: ["+= 100", "= 100"]

two-d-arrays:
  data: { a: 2..4, b: 5..9 }
  code: |
    int[][] seats = new int[$a][$b];
    System.out.println(seats.length);
  wrong:
    column-comes-first: [seats.length, "seats[0].length"]
    length-counts-inner-items: [seats.length, "$a * $b"]

types:
  code: |
    int steps = $m;
    steps += 0.5;
    System.out.println(steps);
  wrong:
    variable-changes-type: [int steps, double steps]

variables:
  code: |
    int floor = $a;
    int parkedOn = floor;
    floor = $b;
    System.out.println(parkedOn);
  wrong:
    assignment-is-a-formula: ["(parkedOn)", "(floor)"]

while-loop:
  code: |
    int tries = $m;
    do {
      tries++;
    } while (tries < $a);
    System.out.println(tries);
  wrong:
    do-while-tests-first: ["do {", "if (tries < $a) do {"]
