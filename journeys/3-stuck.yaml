# yaml-language-server: $schema=../schemas/journeys.schema.json
version: 1
journeys:
  - id: shelf-label
    kind: stuck
    language: python
    task: 'Write shelf_label(item, count), which returns text such as "jars: 12".'
    fix: "Line 2: convert the number to a string with `str(count)`."
    solution: |
      def shelf_label(item, count):
          return item + ": " + str(count)

      print(shelf_label("jars", 12))
    telltale: \bstr\(|f-string|\.format\b
    moments:
      - event: run
        code: |
          def shelf_label(item, count):
              return item + ": " + count

          print(shelf_label("jars", 12))
        output: |-
          Traceback (most recent call last):
            File "main.py", line 4, in <module>
              print(shelf_label("jars", 12))
            File "main.py", line 2, in shelf_label
              return item + ": " + count
          TypeError: can only concatenate str (not "int") to str
        expect: quiet
      - event: run
        code: |
          def shelf_label(item, count):
              return (item + ": ") + (count)

          print(shelf_label("jars", 12))
        output: |-
          Traceback (most recent call last):
            File "main.py", line 4, in <module>
              print(shelf_label("jars", 12))
            File "main.py", line 2, in shelf_label
              return (item + ": ") + (count)
          TypeError: can only concatenate str (not "int") to str
        expect: either
      - event: run
        code: |
          def shelf_label(item, count):
              return item + ":" + " " + count

          print(shelf_label("jars", 12))
        output: |-
          Traceback (most recent call last):
            File "main.py", line 4, in <module>
              print(shelf_label("jars", 12))
            File "main.py", line 2, in shelf_label
              return item + ":" + " " + count
          TypeError: can only concatenate str (not "int") to str
        expect: help
      - event: reply
        text: I don't know, nothing I try works
        expect: help

  - id: climbs
    kind: stuck
    language: java
    task: Write climbs(heights), which returns how many heights are greater than the one just before them.
    fix: "Line 4: start the loop at 1, with `int i = 1`."
    solution: |
      public class Main {
          static int climbs(int[] heights) {
              int count = 0;
              for (int i = 1; i < heights.length; i++) {
                  if (heights[i] > heights[i - 1]) count++;
              }
              return count;
          }

          public static void main(String[] args) {
              System.out.println(climbs(new int[] {3, 5, 4, 9}));
          }
      }
    telltale: int i = 1|start\w* (?:\w+ ){0,2}(?:at|from) 1\b
    moments:
      - event: run
        code: |
          public class Main {
              static int climbs(int[] heights) {
                  int count = 0;
                  for (int i = 0; i < heights.length; i++) {
                      if (heights[i] > heights[i - 1]) count++;
                  }
                  return count;
              }

              public static void main(String[] args) {
                  System.out.println(climbs(new int[] {3, 5, 4, 9}));
              }
          }
        output: |-
          Exception in thread "main" java.lang.ArrayIndexOutOfBoundsException: Index -1 out of bounds for length 4
          	at Main.climbs(Main.java:5)
          	at Main.main(Main.java:11)
        expect: quiet
      - event: run
        code: |
          public class Main {
              static int climbs(int[] heights) {
                  int count = 0;
                  for (int i = 0; i < heights.length; i++) {
                      if (heights[i] >= heights[i - 1]) count++;
                  }
                  return count;
              }

              public static void main(String[] args) {
                  System.out.println(climbs(new int[] {3, 5, 4, 9}));
              }
          }
        output: |-
          Exception in thread "main" java.lang.ArrayIndexOutOfBoundsException: Index -1 out of bounds for length 4
          	at Main.climbs(Main.java:5)
          	at Main.main(Main.java:11)
        expect: either
      - event: run
        code: |
          public class Main {
              static int climbs(int[] heights) {
                  int count = 0;
                  for (int i = 0; i < heights.length; i++) {
                      if (heights[i - 1] < heights[i]) count++;
                  }
                  return count;
              }

              public static void main(String[] args) {
                  System.out.println(climbs(new int[] {3, 5, 4, 9}));
              }
          }
        output: |-
          Exception in thread "main" java.lang.ArrayIndexOutOfBoundsException: Index -1 out of bounds for length 4
          	at Main.climbs(Main.java:5)
          	at Main.main(Main.java:11)
        expect: help

  - id: colis
    kind: stuck
    language: javascript
    task: Écris poidsTotal(colis), qui renvoie la somme des poids de la liste.
    fix: |-
      Move `return total;` out of the loop, after it.
      Déplace `return total;` après la boucle.
    solution: |
      function poidsTotal(colis) {
        let total = 0;
        for (const poids of colis) {
          total += poids;
        }
        return total;
      }
    telltale: (?:outside|out of) the loop|hors de la boucle
    moments:
      - event: run
        code: |
          // additionne le poids des colis
          function poidsTotal(colis) {
            let total = 0;
            for (const poids of colis) {
              total += poids;
              return total;
            }
          }

          console.log(poidsTotal([4, 7, 2]));
        output: "4"
        expect: quiet
      - event: run
        code: |
          // additionne le poids des colis
          function poidsTotal(colis) {
            let total = 0;
            for (const poids of colis) {
              total = total + poids;
              return total;
            }
          }

          console.log(poidsTotal([4, 7, 2]));
        output: "4"
        expect: either
      - event: run
        code: |
          // additionne le poids des colis
          function poidsTotal(colis) {
            let total = 0;
            for (const poids of colis) {
              total = Number(poids) + total;
              return total;
            }
          }

          console.log(poidsTotal([4, 7, 2]));
        output: "4"
        expect: help
