# Wrong beliefs that questions aim at, beyond those in concepts/. Journals store the ids.
a-number-can-be-looped-over:
  belief: A loop over a number repeats that many times.
  correction: A `for` loop needs something with items. `range` makes those from a number.
and-means-everything:
  belief: With sets, `&` gives mine and yours together.
  correction: "`&` keeps only what is in both. `|` gathers what is in either."
arguments-are-copied:
  belief: A function gets its own copy of my array or object, so it cannot change mine.
  correction: It is told where yours is. A change to the contents is a change to yours.
assigning-reaches-outside:
  belief: A function can update an outside variable just by assigning to it.
  correction: Assigning anywhere in a function makes the name local to all of it, and that local has no value yet.
assignment-goes-rightwards:
  belief: "`a = b` moves the value of `a` into `b`."
  correction: The right side is worked out, and stored in the name on the left.
backslash-always-escapes:
  belief: "`\\n` is a line break wherever I see it."
  correction: Backslashes pair up from the left. Two make one real backslash, and the `n` is then just a letter.
bad-input-stops-the-program:
  belief: If the text is not a number, the program stops with an error.
  correction: In C it carries on without a word. You have to check whether the reading worked.
blanks-do-not-count:
  belief: Spaces and line breaks do not count towards a length.
  correction: Each is a character like any other.
block-variables-last:
  belief: A variable that I make inside braces is still there after them.
  correction: One made with `let` or `const` ends with its block.
both-sides-always-run:
  belief: Both sides of `&&` are always worked out.
  correction: If the left side is false, the answer is known and the right side is skipped.
break-ends-the-program:
  belief: "`break` ends the program."
  correction: It leaves only the loop. The lines after the loop still run.
break-leaves-every-loop:
  belief: "`break` leaves all the loops that it is in."
  correction: It leaves only the innermost. The outer loop goes on.
break-skips-one:
  belief: "`break` skips this pass and goes on with the next."
  correction: It leaves the loop for good. Skipping one pass is what `continue` does.
built-in-names-are-safe:
  belief: I can name a variable after a built-in function, and still call the function.
  correction: A name means one thing at a time. Your value hides the function.
callee-sees-my-variables:
  belief: A method sees the variables of whoever called it.
  correction: It sees its own and those of its class. The caller's are out of its reach.
caret-is-a-power:
  belief: "`^` raises a number to a power."
  correction: It compares the bits of two numbers. A power is written `**`.
cases-end-themselves:
  belief: A case of a switch ends where the next begins.
  correction: Without a `break`, the program runs on into the next case.
cast-covers-the-whole-sum:
  belief: A cast applies to the whole calculation after it.
  correction: It applies to the next value alone, unless brackets say otherwise.
changing-method-returns-it:
  belief: A method that changes a list also gives the list back.
  correction: Many change it in place and return something else. Assigning that result loses the list.
column-comes-first:
  belief: The first index is the column, like x on a graph.
  correction: The first index picks a row, and the second an item in that row.
commas-add-no-space:
  belief: "`print` puts its values right next to each other."
  correction: It puts one space between values that are parted by commas.
comment-ends-with-its-line:
  belief: Every comment ends at the end of its line.
  correction: One that starts with `/*` goes on until `*/`.
comments-run:
  belief: Code in a comment still runs.
  correction: Everything in a comment is skipped, even if it looks like code.
comparing-stores:
  belief: "`==` gives the variable a new value."
  correction: It only asks whether two values are equal. One `=` stores.
comparisons-chain:
  belief: I can write `a < x < b`, as in maths.
  correction: The first comparison gives true or false, and that is then compared with `b` as 1 or 0.
conditions-print-as-words:
  belief: A comparison prints as true or false.
  correction: "In C it is a number: 1 for true and 0 for false."
const-freezes-contents:
  belief: The items of a constant array cannot be changed.
  correction: Only the name is fixed to that array. What is in the array can still change.
constants-can-change:
  belief: I can assign to a `const` as to any variable.
  correction: It keeps its first value. A variable that changes needs `let`.
continue-carries-on:
  belief: "`continue` means carry on with the next line."
  correction: It skips the rest of this pass, and goes on with the next pass.
continue-ends-the-loop:
  belief: "`continue` leaves the loop."
  correction: It skips only the rest of this pass. Leaving the loop is what `break` does.
conversion-finds-the-number:
  belief: The conversion finds a number anywhere in the text.
  correction: It reads from the start, and stops at the first thing that is no part of a number.
copy-stays-linked:
  belief: A copy follows whatever happens to the original, and the other way round.
  correction: A copy is a separate thing. Adding to it, or assigning in it, leaves the original alone.
copying-adds-on:
  belief: "`strcpy` adds text to the end of a string."
  correction: It replaces what was there. `strcat` is the one that adds.
counter-stops-at-its-last-pass:
  belief: After a loop, its counter holds the value from the last pass.
  correction: It goes up once more. That is the value which made the test fail.
counting-from-zero-is-free:
  belief: Counting from 0 up to and including 5 makes five passes.
  correction: 0 gets a pass too, which makes six.
cutting-rounds:
  belief: Turning a fraction into a whole number rounds it to the nearest.
  correction: The fraction is dropped, however big it is.
decimals-are-exact:
  belief: The computer holds 0.1 exactly, so I can compare sums with equals.
  correction: Most decimals are stored very slightly off. Ask whether two are close enough.
decimals-have-their-own-type:
  belief: Numbers with a decimal point have a type of their own.
  correction: JavaScript has one type, `number`, for both kinds.
deeper-call-waits:
  belief: A call finishes its own lines before the deeper call starts.
  correction: The deeper call runs to its end first. The lines after it wait, so they run on the way back.
default-always-wins:
  belief: If there is a default value, that is what gets used.
  correction: A default is used only when there is no value to use.
dictionary-loop-gives-pairs:
  belief: A loop over a dictionary gives each key with its value.
  correction: It gives the keys alone. `items()` gives the pairs.
dictionary-loop-gives-values:
  belief: A loop over keys and values gives me the values.
  correction: This kind of loop gives the keys. Each can be used to look up its value.
dividing-by-zero-always-fails:
  belief: Dividing by zero always stops the program.
  correction: With whole numbers it does. With a `double`, the result is `Infinity`.
division-keeps-the-fraction:
  belief: Every division keeps the fraction.
  correction: Whole-number division drops it, there and then.
do-while-tests-first:
  belief: A `do` loop looks at its condition before it starts.
  correction: It looks after each pass, so the body always runs once.
dot-looks-up-a-variable:
  belief: "`thing.key` uses the text in my variable `key`."
  correction: After a dot, the name is taken letter for letter. Square brackets look at a variable.
down-means-towards-zero:
  belief: Rounding down just drops the fraction.
  correction: It goes to the next lower number. Below zero, that is further from zero.
empty-array-is-false:
  belief: An empty array counts as false.
  correction: In JavaScript every array counts as true. Test its `length`.
empty-pieces-vanish:
  belief: Splitting leaves out the empty pieces.
  correction: Two separators in a row have an empty piece between them, and it counts.
end-mark-removes-one:
  belief: Storing `'\0'` removes one character.
  correction: It marks the end of the string. Nothing after it is read.
enums-always-count-from-zero:
  belief: The names of an enum are always 0, 1, 2.
  correction: Each is one more than the one before, so a given value moves all that follow.
enums-print-their-names:
  belief: An enum prints as its name.
  correction: In C it is just a number. The name exists only in the source.
equal-contents-are-identical:
  belief: Two things with the same contents are equal.
  correction: For arrays and objects, this operator asks whether they are the very same one.
equals-plus-adds:
  belief: "`=+` adds to a variable."
  correction: That is `=` and a plus sign, so it replaces the value. Adding is `+=`.
escape-is-two-characters:
  belief: An escape stays the two characters that I typed.
  correction: The two together stand for one character.
even-division-is-whole:
  belief: A result with no fraction prints as a whole number.
  correction: The type decides. A decimal number prints with its `.0`.
every-case-runs:
  belief: A switch with no `break` runs every case.
  correction: It starts at the case that matches. Those above it are skipped.
every-member-is-called:
  belief: Whatever follows a dot needs brackets.
  correction: Only a function can be called. This one is a plain value.
failed-check-carries-on:
  belief: If an assertion is false, the program just carries on.
  correction: It stops with an error. That is what an assertion is for.
failed-read-gives-zero:
  belief: If reading fails, my variable becomes 0.
  correction: It keeps what it held. Only the result of `scanf` tells you that it failed.
filter-sees-the-result:
  belief: The `if` tests the new value, since it is written last.
  correction: It tests each original item. Only those that pass are worked on.
find-gives-all:
  belief: "`find` gives everything that matches."
  correction: It gives the first match alone. `filter` gives them all.
format-cuts-off:
  belief: Showing fewer decimals cuts the rest off.
  correction: The number is rounded to that many places.
handler-ends-the-program:
  belief: Once an error is handled, the program ends.
  correction: It goes on with the lines after the handler.
hints-are-checked:
  belief: Python stops when a value does not fit its type hint.
  correction: Hints are notes for people and tools. Python does not check them.
hints-convert:
  belief: A type hint converts the value.
  correction: It changes nothing. The value keeps the type that it came with.
in-looks-inside-items:
  belief: "`in` finds a word inside any item of a list."
  correction: With a list it compares whole items. Only with a string does it look for a part.
increment-changes-nothing:
  belief: "`n++` gives one more, and leaves `n` alone."
  correction: It changes `n` itself.
increment-comes-first:
  belief: "`n++` gives the new value."
  correction: It gives the old value, and then `n` goes up. `++n` gives the new one.
indentation-makes-the-block:
  belief: The indentation says what belongs to an `if`.
  correction: Only braces do. Without them an `if` has one statement, and an `else` goes with the nearest `if`.
inner-limit-is-fixed:
  belief: The inner loop makes as many passes every time.
  correction: Its limit is looked at afresh, and here it depends on the outer loop.
int-reads-any-number:
  belief: Reading a whole number from text ignores whatever follows the digits.
  correction: The whole text must be a whole number, or there is an error.
ints-grow-for-ever:
  belief: A whole number can be as big as I like.
  correction: Its type has a fixed size. Past the top, it wraps round to the bottom.
joining-adds-a-space:
  belief: Pieces of text get a space between them.
  correction: Nothing is added. A space appears only where you write one.
json-is-an-object:
  belief: JSON is an object, so I can read its fields.
  correction: It is text that describes an object. It has to be parsed first.
last-value-is-returned:
  belief: A function gives back the last thing that it worked out.
  correction: Only what follows `return` comes back.
later-lines-are-known:
  belief: The program knows all my variables from the start.
  correction: Lines run from the top. A variable cannot be used before its own line.
length-counts-filled-places:
  belief: An array's length is how many items I have stored.
  correction: It is the number of places that it was made with.
length-counts-inner-items:
  belief: The length of a grid counts every cell.
  correction: It counts the items of the outer array, which are the rows.
length-is-last-index:
  belief: The length is the position of the last item.
  correction: It is the number of items, which is one more than that.
less-includes-equal:
  belief: "`<` is true for equal values too."
  correction: Nothing is less than itself. `<=` takes in the equal case.
letters-count-on:
  belief: Adding 1 to a letter gives the next letter.
  correction: With text on either side, `+` joins.
loop-looks-ahead:
  belief: A loop stops before a pass that would go over its limit.
  correction: It looks only at the value as it is now, so the last pass can overshoot.
loop-notices-passing:
  belief: A loop that waits for a value stops when it goes past that value.
  correction: A test for not-equal stops only on that very value. Step over it, and the loop never ends.
loop-stops-at-its-limit:
  belief: After the loop, the variable holds the limit.
  correction: It holds whatever the last pass made it, which may be well past the limit.
loop-variable-is-the-slot:
  belief: Assigning to my loop variable changes the item in the list.
  correction: The variable is separate. Giving it a new value leaves the list alone.
loops-move-together:
  belief: Two nested loops step forward together.
  correction: The inner one runs from start to end for each pass of the outer one.
main-runs-itself:
  belief: A function called `main` runs by itself.
  correction: In Python it is a name like any other, and has to be called.
map-changes-the-array:
  belief: "`map` changes my array."
  correction: It gives back a new one, which is lost unless it is kept.
max-looks-inside-an-array:
  belief: "`Math.max` finds the largest item of an array."
  correction: It wants separate numbers. Spread the array with `...`.
methods-are-not-inherited:
  belief: A class has only the methods that are written in it.
  correction: It also has those of its parent.
minus-counts-from-the-end:
  belief: Index -1 is the last item.
  correction: In JavaScript's square brackets it is nothing. `at(-1)` counts from the end.
minus-one-is-before-last:
  belief: Index -1 is the one before the last.
  correction: -1 is the last item itself.
missing-argument-is-an-error:
  belief: Leaving out an argument stops the program.
  correction: In JavaScript the parameter is `undefined`, and the function runs anyway.
missing-return-is-an-error:
  belief: Reaching the end of a function without a `return` stops the program.
  correction: The call quietly gives `undefined`.
names-have-meaning:
  belief: The computer does what a name says.
  correction: Names are for people. Only the code decides what happens.
names-ignore-capitals:
  belief: Capitals make no difference in a name.
  correction: A name with a capital is a different name.
naming-a-function-calls-it:
  belief: Writing a function's name runs it.
  correction: It runs only when brackets follow the name.
nested-call-runs-once:
  belief: A call inside a call is not worked through again.
  correction: Every call runs in full, and its result goes to the one that is waiting.
nested-loops-add:
  belief: The passes of two nested loops add up.
  correction: The whole inner loop runs for every outer pass, so they multiply.
not-found-is-an-error:
  belief: Searching for something that is not there stops the program.
  correction: "`indexOf` gives -1."
numbers-have-positions:
  belief: I can pick a digit out of a number by its index.
  correction: A number is one value, with no positions. Only its text has them.
objects-print-their-fields:
  belief: Printing an object shows its fields.
  correction: It shows whatever its `toString` returns.
objects-share-fields:
  belief: All objects of a class share its fields.
  correction: Each `new` makes an object with fields of its own.
objects-unpack-by-position:
  belief: An object is unpacked in the order of its fields.
  correction: Curly brackets unpack by name. Only arrays go by position.
one-equals-compares:
  belief: In an `if`, one `=` compares.
  correction: It stores there too. The `if` then tests the value that was stored.
one-read-takes-the-line:
  belief: Each read uses up a whole line of input.
  correction: This one takes only a word or a number. The rest, with the line break, waits for the next read.
one-value-fills-the-array:
  belief: One starting value fills the whole array.
  correction: It goes in the first place, and the others are set to 0.
only-one-if-runs:
  belief: Once one `if` has run, the next is skipped.
  correction: Separate ifs are each tested, on the values as they then are.
order-ignores-capitals:
  belief: Words are compared as in a dictionary.
  correction: They go by character codes, and every capital comes before every small letter.
outer-loop-moves-faster:
  belief: The outer loop goes through its items first.
  correction: The outer one waits on an item while the inner one goes through all of its own.
overflow-is-an-error:
  belief: A number that gets too big stops the program.
  correction: It wraps round without a word.
overflow-stops-at-the-top:
  belief: A number that gets too big stays at the top.
  correction: It wraps round, and counts on from the bottom.
parent-uses-its-own-method:
  belief: A parent's method calls the parent's other methods.
  correction: The object decides. If its own class has that method, that one runs.
past-the-end-is-an-error:
  belief: Reading past the end of an array stops the program.
  correction: In JavaScript it quietly gives `undefined`.
plus-adds-item-by-item:
  belief: Adding two lists adds their numbers in pairs.
  correction: It joins them into one longer list.
plus-always-adds-numbers:
  belief: A plus between two numbers always adds them.
  correction: Pluses are worked from the left. Once the result so far is text, they join.
plus-converts-for-me:
  belief: I can join a number to text with a plus.
  correction: Python does not convert it for you. Turn it into text first.
plus-joins-characters:
  belief: A plus joins a character to what follows.
  correction: A `char` is a small number, so adding moves on through the alphabet.
plus-needs-one-type:
  belief: Mixing text and numbers stops the program.
  correction: JavaScript converts one of them. With text on either side, `+` joins.
pop-takes-the-first:
  belief: "`pop` takes the first item."
  correction: It takes the last.
power-is-times:
  belief: "`**` multiplies."
  correction: It raises to a power.
print-always-ends-the-line:
  belief: Whatever I print gets a line of its own.
  correction: Output goes on where it left off, unless a line break was printed.
println-starts-a-line:
  belief: "`println` starts a new line and then prints."
  correction: It prints first, and ends the line afterwards.
reading-leaves-it:
  belief: "`pop` only tells me the last item."
  correction: It also takes it out.
remainder-is-never-negative:
  belief: A remainder is never negative.
  correction: In this language it has the sign of the number that is divided.
remainder-is-the-quotient:
  belief: "`%` tells me how many times one number goes into another."
  correction: It tells you what is left over.
remove-takes-a-position:
  belief: "`remove(1)` takes out the item at index 1."
  correction: In Python it takes out the first item that equals 1.
remove-takes-a-value:
  belief: "`remove(1)` takes out the number 1."
  correction: Given an `int`, it takes out the item at that index.
removing-leaves-a-gap:
  belief: When I remove an item, the others keep their positions.
  correction: All the later ones move down by one.
replace-changes-all:
  belief: "`replace` changes every match."
  correction: In JavaScript it changes the first. `replaceAll` changes them all.
result-is-kept-for-me:
  belief: Working something out from a variable updates that variable.
  correction: The result is thrown away unless it is assigned.
same-name-same-variable:
  belief: The same name always means the same variable.
  correction: A new variable or a parameter hides an outer one of that name.
second-number-is-a-length:
  belief: The second number says how many characters to take.
  correction: It is the position at which to stop.
sets-drop-all-repeats:
  belief: A set throws out every value that comes more than once.
  correction: It keeps one of each.
shorthand-pastes-text:
  belief: "`x -= a + 1` means `x = x - a + 1`."
  correction: The whole right side is worked out first, and all of it is taken off.
single-and-is-logical:
  belief: "`&` means the same as `&&`."
  correction: "`&` compares bit by bit, and two numbers may have no bit in common."
slash-drops-the-fraction:
  belief: Dividing two whole numbers gives a whole number.
  correction: In JavaScript, `/` keeps the fraction.
slice-takes-away:
  belief: "`slice` takes the items out of my array."
  correction: It copies them, and leaves the array whole.
sort-knows-numbers:
  belief: "`sort` puts numbers in order of size."
  correction: Unless it is told how to compare, it sorts them as text.
sorting-changes-the-list:
  belief: "`sorted` sorts my list."
  correction: It gives back a new list, which is lost unless it is kept.
split-cuts-at-spaces-too:
  belief: "`split` always cuts at spaces."
  correction: Given a separator, it cuts there and nowhere else.
star-covers-the-whole-sum:
  belief: "`*p + 1` is the next item."
  correction: The star is applied first, and 1 is added to the value that it finds.
start-is-left-out:
  belief: A range begins after its first number.
  correction: It begins on it. Only the end is left out.
static-starts-again:
  belief: A `static` local is set up afresh on each call.
  correction: It is set up once, and keeps its value between calls.
step-comes-first:
  belief: A `for` loop takes its step before the body.
  correction: The step comes after each pass, so the first has the starting value.
storing-adds:
  belief: Storing under a key adds to what is there.
  correction: It replaces it.
storing-hides-printing:
  belief: If I store a call's result, what it prints goes into my variable.
  correction: Printing goes to the screen whatever the caller does. The variable gets only what is returned.
storing-inserts:
  belief: Storing at an index moves the other items along.
  correction: It replaces the item that was there.
stray-semicolon-is-harmless:
  belief: A semicolon after the brackets of an `if` or a loop does no harm.
  correction: It is an empty statement, and becomes the whole body. What follows runs once, regardless.
strcmp-says-yes:
  belief: "`strcmp` is true when the strings are the same."
  correction: It gives 0 for the same, and 0 counts as false.
subtraction-groups-rightwards:
  belief: In a row of subtractions, the last is done first.
  correction: They are done from left to right.
target-type-decides:
  belief: If the result goes into a `double`, the division keeps its fraction.
  correction: Two whole numbers are divided first. The fraction is gone before the result is converted.
text-anywhere-joins-all:
  belief: If there is text in the line, every plus joins.
  correction: Pluses are worked from the left, so numbers before the text are added.
text-false-is-false:
  belief: The text "False" counts as false.
  correction: Any text that is not empty counts as true.
times-comes-before-divide:
  belief: Multiplication is done before division.
  correction: They rank the same, and are done from left to right.
unpacking-drops-extras:
  belief: Values that have no name are left out.
  correction: There must be exactly one name for each value.
unpacking-goes-in-turn:
  belief: The first name changes before the second value is worked out.
  correction: The whole right side is worked out first, from the old values.
unset-item-is-an-error:
  belief: Reading a place that I have not filled stops the program.
  correction: A new array of numbers holds 0 in every place.
unset-text-is-empty:
  belief: A new array of strings holds empty text.
  correction: It holds `null`, and calling a method on that is an error.
unused-argument-is-optional:
  belief: I can leave out an argument that the function does not use.
  correction: Every parameter without a default needs a value.
values-must-differ:
  belief: A map cannot hold one value twice.
  correction: Only the keys must differ.
variable-changes-type:
  belief: A variable takes on the type of what I put in it.
  correction: It keeps the type that it was declared with. An `int` drops the fraction.
variable-type-picks-the-method:
  belief: The variable's type decides which method runs.
  correction: The object that it holds decides.
variables-start-at-zero:
  belief: A variable that has no value yet counts as 0.
  correction: It is `undefined`, and arithmetic on that gives `NaN`.
width-adds-that-many:
  belief: "`%04d` puts four zeros in front."
  correction: It pads the number until it is four wide in all.
width-means-decimals:
  belief: The number in a format is the count of decimals.
  correction: It is the width. Decimals come after a dot.
zero-is-missing:
  belief: "`??` replaces 0 too."
  correction: It replaces only `null` and `undefined`. `||` replaces anything that counts as false.
zip-makes-every-pair:
  belief: "`zip` pairs every item with every other."
  correction: It pairs first with first, and second with second.
