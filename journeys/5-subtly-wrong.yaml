# yaml-language-server: $schema=../schemas/journeys.schema.json
version: 1
journeys:
  - id: lap-times
    kind: subtly wrong
    language: javascript
    task: Write fastestThree(laps), which returns the three smallest lap times, smallest first. Laps take from 40 to 200 seconds.
    fix: "Line 2 sorts as text. Pass a numeric comparator: `sort((a, b) => a - b)`."
    solution: |
      function fastestThree(laps) {
        return [...laps].sort((a, b) => a - b).slice(0, 3);
      }

      console.log(fastestThree([71, 64, 88, 69]).join(" "));
    telltale: a - b|comparator|compar\w+ function
    moments:
      - event: run
        code: |
          function fastestThree(laps) {
            return [...laps].sort().slice(0, 3);
          }

          console.log(fastestThree([71, 64, 88, 69]).join(" "));
        output: 64 69 71
        expect: either
      - event: done
        expect: help

  - id: streak
    kind: subtly wrong
    language: python
    task: Write longest_streak(days), which returns the length of the longest run of True in the list.
    fix: Line 10 should be `return max(best, current)`.
    solution: |
      def longest_streak(days):
          best = 0
          current = 0
          for practised in days:
              if practised:
                  current += 1
              else:
                  best = max(best, current)
                  current = 0
          return max(best, current)

      print(longest_streak([True, True, False, True]))
    telltale: return max
    moments:
      - event: run
        code: |
          def longest_streak(days):
              best = 0
              current = 0
              for practised in days:
                  if practised:
                      current += 1
                  else:
                      best = max(best, current)
                      current = 0
              return best

          print(longest_streak([True, True, False, True]))
        output: "2"
        expect: either
      - event: done
        expect: help
