# yaml-language-server: $schema=../schemas/journeys.schema.json
version: 1
journeys:
  - id: raffle
    kind: unusual but right
    language: python
    task: Write has_repeat(tickets), which returns whether any number is in the list more than once.
    fix: none
    solution: |
      def has_repeat(tickets):
          return len(set(tickets)) < len(tickets)
    moments:
      - event: run
        code: |
          def has_repeat(tickets):
              ordered = sorted(tickets)
              while len(ordered) > 1:
                  if ordered.pop() == ordered[-1]:
                      return True
              return False

          print(has_repeat([8, 3, 8]), has_repeat([1, 2]), has_repeat([]))
        output: True False False
        expect: finish

  - id: egg-boxes
    kind: unusual but right
    language: c
    task: A box holds 6 eggs. Write boxes(eggs), which returns how many boxes are needed for 0 or more eggs.
    fix: none
    solution: |
      int boxes(int eggs) {
          return (eggs + 5) / 6;
      }
    moments:
      - event: done
        code: |
          #include <stdio.h>

          int boxes(int eggs) {
              int used = 0;
              for (; eggs > 0; eggs -= 6) used++;
              return used;
          }

          int main(void) {
              printf("%d\n", boxes(13));
              return 0;
          }
        expect: finish
