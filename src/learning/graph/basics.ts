import type { Concept } from "./concept";

/** Values, and the choices made with them. */
export const basics: readonly Concept[] = [
  {
    id: "syntax",
    title: "Syntax",
    subject: "programming",
    summary: "The marks and layout that tell a language what each piece of a program is.",
    prerequisites: [],
    misconceptions: [
      {
        id: "quotes-are-decoration",
        belief:
          "Quotes are only decoration. If I have a variable with that name, the computer knows that I mean its value.",
        correction:
          "Whatever stands in plain quotes is text, taken letter for letter. Only a name outside them is looked up.",
      },
      {
        id: "blocks-are-for-looks",
        belief:
          "Indentation and braces just keep things tidy. A line does the same thing wherever I line it up.",
        correction:
          "They decide which block a line belongs to, and so whether it runs and how often.",
      },
    ],
  },
  {
    id: "variables",
    title: "Variables",
    subject: "programming",
    summary: "A name holds one value at a time, and assignment replaces it.",
    prerequisites: ["syntax"],
    misconceptions: [
      {
        id: "old-value-survives",
        belief:
          "I can swap two variables by setting each to the other. The lines go together, so nothing gets lost.",
        correction:
          "Lines run one after another. The first assignment replaces a value that the second still needs.",
      },
      {
        id: "assignment-is-a-formula",
        belief:
          "Once I set total to price times count, total keeps up whenever price changes, like a spreadsheet cell.",
        correction:
          "The right side is worked out once, when its line runs. The variable holds the result and forgets where it came from.",
      },
    ],
  },
  {
    id: "types",
    title: "Types",
    subject: "programming",
    summary: "Every value is of some kind, and its kind decides what an operation does.",
    prerequisites: ["variables"],
    misconceptions: [
      {
        id: "digits-are-numbers",
        belief:
          'If it looks like a number, it is a number. I can add or compare "12" just like 12.',
        correction:
          "Digits in a string are text: plus joins them, and comparison goes character by character, until they are converted.",
      },
      {
        id: "conversion-changes-the-variable",
        belief:
          "Once I have called the conversion on a variable, that variable is a number from then on.",
        correction:
          "A conversion gives back a new value. The variable keeps its old one unless the result is assigned to it.",
      },
    ],
  },
  {
    id: "arithmetic",
    title: "Arithmetic",
    subject: "programming",
    summary: "Operators, their order, whole-number division and remainders.",
    prerequisites: ["variables"],
    misconceptions: [
      {
        id: "nearest-is-enough",
        belief:
          "When a division does not come out even, I round to the nearest whole number. That is always the right count.",
        correction:
          "The situation decides the direction. Any leftover needs one more container, and only full groups count as full.",
      },
      {
        id: "one-subtraction-wraps",
        belief:
          "When a value goes past the end of a cycle, I take the cycle's length off once and I am back in range.",
        correction:
          "A value can pass the end many times. The remainder removes every whole cycle, however many there are.",
      },
      {
        id: "left-to-right",
        belief: "The computer works through a calculation from left to right, the way I read it.",
        correction:
          "Multiplication and division come before addition and subtraction, unless brackets say otherwise.",
      },
    ],
  },
  {
    id: "input-output",
    title: "Input and output",
    subject: "programming",
    summary: "Reading what a person types, and printing exactly what is asked for.",
    prerequisites: ["types"],
    misconceptions: [
      {
        id: "input-knows-its-type",
        belief:
          "If someone types 4, my program gets the number 4. It can see that they typed a number.",
        correction:
          "Input arrives as text, whatever it looks like. The program has to convert it before doing arithmetic.",
      },
      {
        id: "working-out-shows-it",
        belief:
          "My program works out the answer on its last line, so the answer will appear on the screen.",
        correction:
          "A program shows only what it prints. A value that is merely worked out is never seen.",
      },
    ],
  },
  {
    id: "strings",
    title: "Strings",
    subject: "programming",
    summary: "Text as a sequence of characters that is read and rebuilt, never changed.",
    prerequisites: ["types"],
    misconceptions: [
      {
        id: "strings-change-in-place",
        belief: "When I call a method like replace on my string, that changes my string.",
        correction:
          "A string never changes. The method gives back a new one, which is lost unless it is kept.",
      },
      {
        id: "same-word-is-equal",
        belief:
          "If two strings are the same word, they are equal. Capitals and spaces at the ends make no difference.",
        correction:
          "Strings are equal only when every character matches, and a capital or a space is a different character.",
      },
    ],
  },
  {
    id: "booleans",
    title: "True and false",
    subject: "programming",
    summary: "Comparisons, and combining them with and, or and not.",
    prerequisites: ["types"],
    misconceptions: [
      {
        id: "or-like-english",
        belief:
          'I can ask whether day equals "Sat" or "Sun" just as I would say it. The comparison covers both.',
        correction:
          "Each side of an or is judged alone. A bare, non-empty string counts as true, so the whole test always passes.",
      },
      {
        id: "not-spreads-evenly",
        belief: 'To get the opposite of "this and that", I flip each half and keep the and.',
        correction:
          '"Both" is already false when one half fails, so its opposite joins the flipped halves with or.',
      },
    ],
  },
  {
    id: "conditionals",
    title: "Conditionals",
    subject: "programming",
    summary: "Choosing which lines run, and how the order of the tests matters.",
    prerequisites: ["booleans"],
    misconceptions: [
      {
        id: "best-branch-wins",
        belief:
          "The order of my branches does not matter. The computer picks the one that fits best.",
        correction:
          "A chain is tried from the top and stops at the first true test, so a broad test hides narrower ones below it.",
      },
      {
        id: "else-if-is-another-if",
        belief: "Else-if is just how I write my second if. Every test that is true gets its turn.",
        correction:
          "At most one branch of a chain runs. Things that can be true together need separate ifs.",
      },
    ],
  },
];
