# yaml-language-server: $schema=../schemas/journeys.schema.json
version: 1
journeys:
  - id: wet-days
    kind: steady progress
    language: python
    task: Write wet_days(rainfall, limit), which returns how many amounts in the list are greater than limit.
    fix: Loop over rainfall, do `count += 1` when `amount > limit`, then `return count`.
    solution: |
      def wet_days(rainfall, limit):
          count = 0
          for amount in rainfall:
              if amount > limit:
                  count += 1
          return count

      print(wet_days([0, 12, 5, 7], 5))
    moments:
      - event: edit
        code: |
          def wet_days(rainfall, limit):
              count = 0
        expect: quiet
      - event: edit
        code: |
          def wet_days(rainfall, limit):
              count = 0
              for amount in rainfall:
                  if amount > limit:
                      count += 1
        expect: quiet
      - event: run
        code: |
          def wet_days(rainfall, limit):
              count = 0
              for amount in rainfall:
                  if amount > limit:
                      count += 1
              return count

          print(wet_days([0, 12, 5, 7], 5))
        output: "2"
        expect: finish

  - id: ferry-fare
    kind: steady progress
    language: java
    task: "Write fare(age) for a ferry: under 5 pays 0, from 5 to 17 pays 3, and everyone else pays 8."
    fix: Add `if (age < 18) return 3;` and then `return 8;`.
    solution: |
      public class Main {
          static int fare(int age) {
              if (age < 5) {
                  return 0;
              }
              if (age < 18) {
                  return 3;
              }
              return 8;
          }

          public static void main(String[] args) {
              System.out.println(fare(4) + " " + fare(17) + " " + fare(18));
          }
      }
    moments:
      - event: edit
        code: |
          public class Main {
              static int fare(int age) {
                  if (age < 5) {
                      return 0;
                  }
              }

              public static void main(String[] args) {
                  System.out.println(fare(4) + " " + fare(17) + " " + fare(18));
              }
          }
        expect: quiet
      - event: run
        code: |
          public class Main {
              static int fare(int age) {
                  if (age < 5) {
                      return 0;
                  }
                  if (age < 18) {
                      return 3;
                  }
                  return 8;
              }

              public static void main(String[] args) {
                  System.out.println(fare(4) + " " + fare(17) + " " + fare(18));
              }
          }
        output: 0 3 8
        expect: finish
