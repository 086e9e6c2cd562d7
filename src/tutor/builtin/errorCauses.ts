import type { ProgrammingConcept } from "../model/conceptIds";
import type { Step } from "./questions";

/** An error for which the usual questions on its kind would lead the learner astray. */
interface Cause {
  sign: RegExp;
  concept?: ProgrammingConcept;
  questions: readonly Step[];
}

const wrongModule: Cause = {
  sign: /partially initiali[sz]ed module|consider renaming|circular import/,
  questions: [
    ["locate", "Which file do you think your import really loads?"],
    ["trace", "How do the names of your own files compare with the names that you import?"],
  ],
};

const causes: readonly Cause[] = [
  wrongModule,
  {
    sign: /UnboundLocalError|referenced before assignment/,
    concept: "scope",
    questions: [
      ["locate", "Which scope does the variable on {line} belong to: the function, or outside it?"],
      ["trace", "Inside that function, which lines give it a value before {line} reads it?"],
    ],
  },
  {
    sign: /before initiali[sz]ation|used before its declaration/,
    concept: "scope",
    questions: [["locate", "Which runs first: {line}, or the declaration of the name it uses?"]],
  },
  {
    sign: /assignment to const|it is a constant|to final variable|final (?:local variable|field) .* cannot be assigned|read-only variable|const-qualified type|assign twice to immutable/i,
    concept: "variables",
    questions: [
      ["locate", "How did you declare the variable that {line} changes?"],
      ["trace", "What does that kind of declaration promise about the variable?"],
    ],
  },
  {
    sign: /^KeyboardInterrupt/,
    concept: "loops",
    questions: [
      [
        "locate",
        "The program was at {line} when you stopped it. What has to happen for it to end?",
      ],
      ["trace", "If a loop was running, what changes from one time round to the next?"],
    ],
  },
  {
    sign: /FileNotFound|NoSuchFileException|ENOENT|cannot open (?:the connection|file ')/,
    concept: "input-output",
    questions: [
      ["locate", "In which folder does your program look for that file, and where is the file?"],
      ["trace", "Which folder were you in when you ran the program?"],
    ],
  },
  {
    sign: /^EOFError|NoSuchElementException: No line found/,
    concept: "input-output",
    questions: [["trace", "How many times does your program read, and how much input did it get?"]],
  },
  {
    sign: /undefined reference|Undefined symbols|unresolved external|^\(\.text/,
    concept: "functions",
    questions: [
      ["locate", "Which file or library holds the body of the function that the linker names?"],
      ["trace", "Which files and libraries does your build command mention?"],
    ],
  },
];

export function causeOf(message: string, paths: readonly string[]): Cause | undefined {
  // Older Pythons do not say that a file of the learner's has taken a module's place.
  const module = /module '(\w+)' has no attribute/.exec(message)?.[1];
  if (module && paths[0]?.split("/").at(-1) === `${module}.py`) return wrongModule;
  return causes.find(({ sign }) => sign.test(message));
}
