import type { Concept } from "./concept";

/** Functions, and the data that they share. */
export const structure: readonly Concept[] = [
  {
    id: "functions",
    title: "Functions",
    subject: "programming",
    summary: "Naming a piece of work, and handing it values through parameters.",
    prerequisites: ["variables"],
    misconceptions: [
      {
        id: "arguments-match-by-name",
        belief:
          "If my variables have the same names as the parameters, I can pass them in any order.",
        correction:
          "Plain arguments are matched by position. The function gets their values and never sees the caller's names.",
      },
      {
        id: "defining-runs-it",
        belief: "I have written the function, so it runs when the program gets to it.",
        correction:
          "A definition only stores the steps. They run when the function is called, once for each call.",
      },
    ],
  },
  {
    id: "return-values",
    title: "Return values",
    subject: "programming",
    summary: "Handing a result back to the caller, which ends the call.",
    prerequisites: ["functions"],
    misconceptions: [
      {
        id: "printing-is-returning",
        belief: "My function prints the answer, so whoever calls it gets the answer.",
        correction:
          "Printing shows a value to a person. The calling code receives only what is returned.",
      },
      {
        id: "return-carries-on",
        belief: "After a return, my function carries on with the lines below it.",
        correction: "A return ends the call at once, even from inside a loop.",
      },
    ],
  },
  {
    id: "scope",
    title: "Scope",
    subject: "programming",
    summary: "Which variable a name means, and how long that variable lives.",
    prerequisites: ["return-values"],
    misconceptions: [
      {
        id: "parameter-is-my-variable",
        belief:
          "When a function assigns to its parameter, the variable that I passed in changes too. It even has the same name.",
        correction:
          "A parameter is a separate variable of that call. Assigning to it leaves the caller's variable alone.",
      },
      {
        id: "locals-are-remembered",
        belief: "My function remembers its local variables from the last time that I called it.",
        correction: "Each call makes its own local variables, and they are gone when it ends.",
      },
    ],
  },
  {
    id: "mutation",
    title: "Sharing and copying",
    subject: "programming",
    summary: "Two names can lead to one list, so a change through either shows in both.",
    prerequisites: ["lists", "functions"],
    misconceptions: [
      {
        id: "assignment-copies",
        belief:
          "When I assign my list to a new name I get a copy, so I can change it and keep the original.",
        correction:
          "Assignment gives the same list a second name. A separate list exists only if one is made.",
      },
      {
        id: "copies-go-all-the-way",
        belief: "I copied the outer list, so the lists inside it are copies too.",
        correction: "A plain copy is a new outer list that holds the very same inner ones.",
      },
    ],
  },
  {
    id: "dictionaries",
    title: "Dictionaries",
    subject: "programming",
    summary: "Looking values up by key, with one value for each key.",
    prerequisites: ["lists", "strings"],
    misconceptions: [
      {
        id: "missing-key-is-zero",
        belief:
          "A key that I have not stored yet counts as zero, so I can add one to it straight away.",
        correction:
          "A missing key has no value. Reading it fails or gives undefined, so the first time needs a starting value.",
      },
      {
        id: "keys-can-repeat",
        belief: "If I store two values under the same key, the dictionary keeps both.",
        correction:
          "A key has one value, and storing again replaces it. Keeping several takes a list as that value.",
      },
    ],
  },
  {
    id: "recursion",
    title: "Recursion",
    subject: "programming",
    summary:
      "Solving a problem through a smaller one of the same kind, down to a case that needs no call.",
    prerequisites: ["scope", "conditionals"],
    misconceptions: [
      {
        id: "deepest-return-ends-all",
        belief:
          "When the deepest call returns the answer, it goes straight back to whoever made the first call.",
        correction: "A return goes back one call. Every waiting call has to pass the result on.",
      },
      {
        id: "calls-share-variables",
        belief:
          "It is all the same function, so whatever a deeper call adds to total is in my total too.",
        correction:
          "Each call has its own variables. A deeper call's work arrives only as its return value.",
      },
      {
        id: "recursion-stops-itself",
        belief: "Recursion stops by itself once there is nothing new left to do.",
        correction:
          "It stops only if every path reaches a case that makes no call. Revisiting the same case goes on until the stack is full.",
      },
    ],
  },
  {
    id: "errors",
    title: "Handling errors",
    subject: "programming",
    summary: "Raising an error, and where a program goes on after catching one.",
    prerequisites: ["return-values", "conditionals"],
    misconceptions: [
      {
        id: "catching-resumes",
        belief:
          "After I catch an error, the program goes back to where it was and carries on from there.",
        correction:
          "The rest of the try block is abandoned, with any loop inside it. The program goes on after the handler.",
      },
      {
        id: "raising-undoes",
        belief: "If my function raises an error, whatever it had already changed is put back.",
        correction:
          "An error stops the lines after it and undoes nothing. Changes made before it stay.",
      },
    ],
  },
  {
    id: "objects",
    title: "Objects",
    subject: "programming",
    summary: "Bundling state with its behaviour, so that each instance keeps its own.",
    prerequisites: ["scope", "mutation"],
    misconceptions: [
      {
        id: "class-data-is-per-object",
        belief:
          "Anything that I write in the class belongs to each object separately, so every new one starts fresh.",
        correction:
          "Data made once for the class is shared by all its objects. Each needs its own, made when it is constructed.",
      },
      {
        id: "methods-remember-locals",
        belief: "If one method sets a variable, the object remembers it for its other methods.",
        correction:
          "A plain variable ends with the call. Only what is stored on the object is there for the next.",
      },
    ],
  },
];
