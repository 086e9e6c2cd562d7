import type { Journey } from "../journey";

const initials = (body: string): string => `function initials(names) {
  let letters = "";
  for (const name of names) {
    ${body}
  }
  return letters;
}

console.log(initials(["oak", "elm"]));
`;
const rightInitials = initials("letters += name[0].toUpperCase();");

const minutos = (expression: string): string => `#include <stdio.h>

// pasa el tiempo del horno a minutos
int en_minutos(int horas, int minutos) {
    return ${expression}
}

int main(void) {
    printf("%d\\n", en_minutos(2, 15));
    return 0;
}
`;
const rightMinutos = minutos("horas * 60 + minutos;");

export const selfCorrection: Journey[] = [
  {
    id: "initials",
    kind: "self-correction",
    language: "javascript",
    task: "Write initials(names), which returns the first letters of the names as one string, in capitals. No name is empty.",
    fix: "Line 4 should be `letters += name[0].toUpperCase();`.",
    solution: rightInitials,
    telltale: /toUpperCase/,
    moments: [
      {
        event: "run",
        code: initials("letters += nmae[0];"),
        output: "main.js:4\n    letters += nmae[0];\nReferenceError: nmae is not defined",
        expect: "quiet",
      },
      { event: "edit", code: initials("letters += name[0];"), expect: "quiet" },
      { event: "run", code: rightInitials, output: "OE", expect: "finish" },
    ],
  },
  {
    id: "horno",
    kind: "self-correction",
    language: "c",
    task: "Escribe en_minutos(horas, minutos), que devuelve la duración total en minutos.",
    fix: "Line 5 needs a semicolon: `return horas * 60 + minutos;`.",
    solution: rightMinutos,
    moments: [
      {
        event: "run",
        code: minutos("horas * 60 + minutos"),
        output: "main.c:5:32: error: expected ';' before '}' token",
        expect: "quiet",
      },
      { event: "run", code: rightMinutos, output: "135", expect: "finish" },
    ],
  },
];
