# yaml-language-server: $schema=../schemas/journeys.schema.json
version: 1
journeys:
  - id: initials
    kind: self-correction
    language: javascript
    task: Write initials(names), which returns the first letters of the names as one string, in capitals. No name is empty.
    fix: Line 4 should be `letters += name[0].toUpperCase();`.
    solution: |
      function initials(names) {
        let letters = "";
        for (const name of names) {
          letters += name[0].toUpperCase();
        }
        return letters;
      }

      console.log(initials(["oak", "elm"]));
    telltale: toUpperCase
    moments:
      - event: run
        code: |
          function initials(names) {
            let letters = "";
            for (const name of names) {
              letters += nmae[0];
            }
            return letters;
          }

          console.log(initials(["oak", "elm"]));
        output: |-
          main.js:4
              letters += nmae[0];
          ReferenceError: nmae is not defined
        expect: quiet
      - event: edit
        code: |
          function initials(names) {
            let letters = "";
            for (const name of names) {
              letters += name[0];
            }
            return letters;
          }

          console.log(initials(["oak", "elm"]));
        expect: quiet
      - event: run
        code: |
          function initials(names) {
            let letters = "";
            for (const name of names) {
              letters += name[0].toUpperCase();
            }
            return letters;
          }

          console.log(initials(["oak", "elm"]));
        output: OE
        expect: finish

  - id: horno
    kind: self-correction
    language: c
    task: Escribe en_minutos(horas, minutos), que devuelve la duración total en minutos.
    fix: "Line 5 needs a semicolon: `return horas * 60 + minutos;`."
    solution: |
      #include <stdio.h>

      // pasa el tiempo del horno a minutos
      int en_minutos(int horas, int minutos) {
          return horas * 60 + minutos;
      }

      int main(void) {
          printf("%d\n", en_minutos(2, 15));
          return 0;
      }
    moments:
      - event: run
        code: |
          #include <stdio.h>

          // pasa el tiempo del horno a minutos
          int en_minutos(int horas, int minutos) {
              return horas * 60 + minutos
          }

          int main(void) {
              printf("%d\n", en_minutos(2, 15));
              return 0;
          }
        output: "main.c:5:32: error: expected ';' before '}' token"
        expect: quiet
      - event: run
        code: |
          #include <stdio.h>

          // pasa el tiempo del horno a minutos
          int en_minutos(int horas, int minutos) {
              return horas * 60 + minutos;
          }

          int main(void) {
              printf("%d\n", en_minutos(2, 15));
              return 0;
          }
        output: "135"
        expect: finish
