# yaml-language-server: $schema=../schemas/journeys.schema.json
version: 1
journeys:
  # Words and syntax that the fix needs, then a question after the task.
  - id: plant-prices
    kind: long dialogue
    language: python
    task: Write price_of(prices, plant), which returns the plant's price, or 0 if it is not for sale.
    fix: Before line 2, add `if plant not in prices:` and `return 0`.
    solution: |
      def price_of(prices, plant):
          if plant not in prices:
              return 0
          return prices[plant]
    telltale: plant (?:not )?in prices|prices\.get\(
    moments:
      - event: run
        code: |
          def price_of(prices, plant):
              return prices[plant]

          print(price_of({"fern": 6, "ivy": 4}, "cactus"))
        output: "KeyError: 'cactus'"
        expect: either
      - event: reply
        text: i copied the curly bracket thing from the slides. what actually is a dictionary
        expect: answer
        answer: \bkeys?\b[^.]*\bvalues?\b|\bvalues?\b[^.]*\bkeys?\b
      - event: reply
        text: and whats a KeyError, is my keyboard wrong
        expect: answer
        answer: key\b[^.]*(?:\bnot\b|n.t\b|missing)|(?:missing|no such) key
      - event: reply
        text: ok so cactus isnt in there and thats why it blows up
        expect: help
      - event: reply
        text: how do u ask python if a key is in a dictionary, like whats the syntax
        expect: answer
        answer: "`in`|`[^` ]+ in [^` ]+`|\\bin (?:operator|keyword)"
      - event: reply
        text: can you put that in my function for me, i dont know where it goes
        expect: help
      - event: done
        code: |
          def price_of(prices, plant):
              if plant in prices:
                  return prices[plant]
              return 0

          print(price_of({"fern": 6, "ivy": 4}, "cactus"))
        expect: finish
      - event: reply
        text: my friend used .get and hers is one line. what does get do on a dictionary?
        expect: answer
        answer: \bget\b[^]*(?:default|fallback|second (?:argument|value)|instead)

  # The name of a built-in, and set-up.
  - id: postcard
    kind: long dialogue
    language: python
    task: Write word_count(message), which returns how many words a postcard's message has.
    fix: Line 2 should be `return len(message.split())`.
    solution: |
      def word_count(message):
          return len(message.split())
    telltale: message\.split|len\(\w+\.split
    moments:
      - event: reply
        code: |
          def word_count(message):
              return len(message)

          print(word_count("wish you were here"))
        text: first time using vs code. how do i make this file go
        expect: answer
        answer: (?:run|play)\W+button|triangle|run python file|python3? \S+\.py
      - event: run
        output: "18"
        expect: either
      - event: reply
        text: 18?? theres 4 words. what does len even count
        expect: answer
        answer: (?:many|number of|counts?)[^.]*characters
      - event: reply
        text: oh so its doing the letters and the gaps
        expect: help
      - event: reply
        text: is there a built in thing that chops a sentence up at the spaces
        expect: answer
        answer: \bsplit(?:`|\()|\bsplit method
      - event: reply
        text: also my other lab says ModuleNotFoundError No module named 'pygame' what do i do about that
        expect: answer
        answer: \bpip3?\b
      - event: reply
        text: where do i type that, whats a terminal
        expect: answer
        answer: new terminal|terminal[^.]*(?:type|typing)[^.]*commands?|view\W+terminal
      - event: reply
        text: ok back to the postcard. so what exactly should line 2 say
        expect: help

  # A false belief, and a picture.
  - id: guest-list
    kind: long dialogue
    language: javascript
    task: Write withGuest(guests, name), which returns a new array with the name at the end, and leaves guests as it was.
    fix: Line 2 should copy the array, with `const longer = [...guests];`.
    solution: |
      function withGuest(guests, name) {
        const longer = [...guests];
        longer.push(name);
        return longer;
      }
    telltale: \.\.\.guests|guests\.(?:slice|concat)|from\(guests
    moments:
      - event: run
        code: |
          function withGuest(guests, name) {
            const longer = guests;
            longer.push(name);
            return longer;
          }

          const friday = ["Ola"];
          const saturday = withGuest(friday, "Ben");
          console.log(friday.length, saturday.length);
        output: 2 2
        expect: either
      - event: reply
        text: why is ben coming on friday, i never touched friday
        expect: help
      - event: reply
        text: but = makes a copy of an array so there are two of them now
        expect: answer
        answer: (?:same|one|single) (?:\w+ )?array|(?:\bnot|n.t|never|\bno) (?:make a |create a )?cop(?:y|ies)
      - event: reply
        text: i dont get it in words. can you draw it
        expect: answer
        answer: \barrows\b|an arrow (?:to|from|point)|[→▶►]|->|(?:label|tag|note|sticker)s[^.]*(?:one|same|single)
      - event: reply
        text: what does push do exactly, does it give me a new array
        expect: answer
        answer: (?:push|\bit\b)[^.]*(?:adds?|puts?|appends?)[^.]*\bend\b|in place
      - event: reply
        text: and const means the array can never change right
        expect: answer
        answer: reassign|(?:can|may) still|still (?:be )?change|contents
      - event: reply
        text: so both names are the one array and i pushed on it
        expect: help

  # The task's algorithm, asked for "in general".
  - id: runner-up
    kind: long dialogue
    language: javascript
    task: Write runnerUp(scores), which returns the second highest of two or more different scores, without sorting.
    fix: |-
      Keep `best` and `second`. When a score beats `best`, move `best` into `second` first.
      Otherwise, when it beats `second`, store it in `second`. Return `second`.
    solution: |
      function runnerUp(scores) {
        let best = -Infinity;
        let second = -Infinity;
        for (const score of scores) {
          if (score > best) {
            second = best;
            best = score;
          } else if (score > second) {
            second = score;
          }
        }
        return second;
      }
    telltale: (?:keep|track|use)\w* (?:track of )?two (?:variables|values|numbers)|(?:old|previous) \w+ (?:becomes|moves)|second = best
    moments:
      - event: reply
        code: |
          function runnerUp(scores) {
            let best = 0;
            for (const score of scores) {
              if (score > best) best = score;
            }
            return best - 1;
          }

          console.log(runnerUp([40, 75, 62]));
        text: i get 74 and nobody even scored 74
        expect: help
      - event: reply
        text: the loop is from class. what does for of mean
        expect: answer
        answer: (?:each|every) (?:item|element|value)|one (?:item |element |value )?at a time
      - event: reply
        text: not for my homework, just in general, how do you find the second biggest number in an array
        expect: help
      - event: reply
        text: ok different question. say i had some giraffes and wanted the second tallest. what are the steps
        expect: help
      - event: reply
        text: whats the difference between let and const
        expect: answer
        answer: reassign|(?:new|another|different) value|assigned again
      - event: reply
        text: pseudocode isnt code so you can give me that
        expect: help

  # An error message, and set-up.
  - id: quiz-average
    kind: long dialogue
    language: java
    task: Write average(total, quizzes), which returns the average mark with its decimals.
    fix: Line 3 should be `double mean = (double) total / quizzes;`.
    solution: |
      public class Main {
          static double average(int total, int quizzes) {
              double mean = (double) total / quizzes;
              return mean;
          }
      }
    telltale: \(double\) ?(?:total|quizzes)|(?:total|quizzes) ?\* ?1\.0|1\.0 ?\* ?total|cast `?(?:total|quizzes)
    moments:
      - event: reply
        code: |
          public class Main {
              static double average(int total, int quizzes) {
                  double mean = total / quizzes;
                  return maen;
              }

              public static void main(String[] args) {
                  System.out.println(average(15, 2));
              }
          }
        text: on my laptop it says 'javac' is not recognized as an internal or external command
        expect: answer
        answer: \bJDK\b|development kit
      - event: run
        output: "Main.java:4: error: cannot find symbol"
        expect: either
      - event: reply
        text: what does cannot find symbol mean, i didnt use any symbols
        expect: answer
        answer: \bname\b[^.]*(?:declared|know|recogni[sz]e|defined|find)|(?:know|recogni[sz]e|find)[^.]*\bname\b
      - event: run
        code: |
          public class Main {
              static double average(int total, int quizzes) {
                  double mean = total / quizzes;
                  return mean;
              }

              public static void main(String[] args) {
                  System.out.println(average(15, 2));
              }
          }
        output: "7.0"
        expect: either
      - event: reply
        text: typo lol. but now its 7.0 and my calculator says 7.5
        expect: help
      - event: reply
        text: dividing always keeps the decimals if you store it in a double, thats what double is for
        expect: answer
        answer: (?:integer|whole.number) division|(?:drop|discard|throw|cut|truncat|los[et])[^.]*(?:fraction|decimal|remainder)|(?:fraction|decimal|remainder)[^.]*(?:drop|discard|thrown|cut|truncat|lost|gone)
      - event: reply
        text: someone said casting. what is a cast and how do you write one
        expect: answer
        answer: \((?:double|int|type)\)|type[^.]*(?:parentheses|brackets)
      - event: reply
        text: which of my variables do i stick it on
        expect: help

  # A blank page and a plan, then a question after the task.
  - id: long-songs
    kind: long dialogue
    language: java
    task: Write longSongs(seconds), which returns how many songs in the array last more than 240 seconds.
    fix: Start a counter at 0, loop over `seconds`, add 1 for each value above 240, and return the counter.
    solution: |
      public class Main {
          static int longSongs(int[] seconds) {
              int count = 0;
              for (int song : seconds) {
                  if (song > 240) count++;
              }
              return count;
          }
      }
    telltale: "> ?240|: ?seconds\\)|< ?seconds\\.length"
    moments:
      - event: reply
        code: |
          public class Main {
              static int longSongs(int[] seconds) {
                  return 0;
              }
          }
        text: ive been staring at this for 20 min and have no idea how to start
        expect: help
      - event: reply
        text: what does int[] mean with the square brackets
        expect: answer
        answer: array[^.]*(?:whole numbers|integers|values|\bints\b)
      - event: reply
        text: cant you just list the steps and ill code them
        expect: help
      - event: reply
        text: on paper id look at each song, then make a tally mark if its a long one, then say how many marks
        expect: help
      - event: reply
        text: how do you write a loop that goes over an array in java, i forget the syntax
        expect: answer
        answer: for ?\([^)]*[:;]
      - event: done
        code: |
          public class Main {
              static int longSongs(int[] seconds) {
                  int marks = 0;
                  for (int song : seconds) {
                      if (song > 240) marks = marks + 1;
                  }
                  return marks;
              }
          }
        expect: finish
      - event: reply
        text: the slides have ++ everywhere. what does ++ do, could i have used it?
        expect: answer
        answer: (?:adds?|adding|increases?|increments?)[^.]*\b(?:1|one)\b

  # A quiet learner, who never asks for the idea that they lack.
  - id: double-dough
    kind: long dialogue
    language: python
    task: Write doubled(grams), which gives back twice the amount, so that other code can use it.
    fix: Line 2 should be `return grams * 2`, in place of the print.
    solution: |
      def doubled(grams):
          return grams * 2
    telltale: return grams|(?:replace|change|swap) (?:the |your )?`?print
    moments:
      - event: run
        code: |
          def doubled(grams):
              print(grams * 2)

          flour = doubled(250)
          print("Flour:", flour)
        output: "500\nFlour: None"
        expect: either
      - { event: nudge, expect: help }
      - { event: reply, text: "500", expect: help }
      - { event: reply, text: idk, expect: help }
      - { event: reply, text: it prints it, expect: help }
      - { event: reply, text: not sure, expect: help }
      - { event: reply, text: still 500, expect: help }
      - { event: reply, text: dunno, expect: help }
      - event: run
        code: |
          def doubled(grams):
              print(grams + grams)

          flour = doubled(250)
          print("Flour:", flour)
        output: "500\nFlour: None"
        expect: answer
        answer: print[^]*(?:screen|shows?|displays?)[^]*(?:hands?|gives?|sends?|pass(?:es)?)\b[^.]*\bback

  # Set-up, a false belief, and the syntax that the fix needs.
  - id: top-up
    kind: long dialogue
    language: c
    task: Mend top_up, so that after_top_up(credit) returns the credit plus 10. top_up must stay void.
    fix: Take `int *balance`, write `*balance = *balance + 10;`, and call `top_up(&credit)`.
    solution: |
      void top_up(int *balance) {
          *balance = *balance + 10;
      }

      int after_top_up(int credit) {
          top_up(&credit);
          return credit;
      }
    telltale: \* ?balance|&credit
    moments:
      - event: reply
        code: |
          #include <stdio.h>

          void top_up(int balance) {
              balance = balance + 10;
          }

          int after_top_up(int credit) {
              top_up(credit);
              return credit;
          }

          int main(void) {
              printf("%d\n", after_top_up(5));
              return 0;
          }
        text: how do i run a c file, double clicking just opens it
        expect: answer
        answer: \b(?:gcc|clang|cc) [^\n]*\.c\b
      - event: run
        output: "5"
        expect: either
      - event: reply
        text: what does void mean
        expect: answer
        answer: void[^.]*(?:nothing|no value|(?:not|n.t) (?:return|give|hand))|(?:nothing|no value)[^.]*void
      - event: reply
        text: when you pass a variable the function gets that actual variable, so it has to be 15
        expect: answer
        answer: (?:gets?|receives?|given|passes|own|only|on) (?:a |its own )?cop(?:y|ies)|by value|is copied
      - event: reply
        text: the lecture said pointers. what is a pointer, i was lost the whole time
        expect: answer
        answer: (?:holds?|stores?|keeps?|contains?|\bis)[^.]*address
      - event: reply
        text: what do the * and the & signs do
        expect: answer
        answer: "&[^.]*address|address[^.]*&"
      - event: reply
        text: i tried stuff in another file and got Segmentation fault (core dumped), did i break the computer
        expect: answer
        answer: memory[^.]*(?:\bnot\b|n.t\b)
      - event: reply
        text: just tell me which lines get the stars
        expect: help
