import type { CheckReport } from "../completion/checkReport";
import type { Rung } from "../model/decision";
import type { ErrorKind } from "../runs/errorKinds";

export type Step = readonly [rung: Rung, question: string];

/** `{line}` becomes the learner's own line: its number, and its text when that is short. */
export const errorQuestions: Record<ErrorKind, readonly Step[]> = {
  syntax: [
    [
      "locate",
      "Reading {line} one symbol at a time, where does it stop making sense to the computer?",
    ],
    ["trace", "On {line} and the line above it, which partner does each bracket and quote have?"],
  ],
  indentation: [
    ["locate", "Which block do you mean {line} to belong to?"],
    ["trace", "How does the start of {line} compare with the lines around it?"],
  ],
  "unknown-name": [
    ["locate", "Where does each name on {line} first get its value?"],
    ["trace", "Letter by letter, how does the name in the error compare with the one you made?"],
  ],
  "unknown-member": [
    ["locate", "What kind of value is on the left of the dot on {line}?"],
    ["trace", "What can that kind of value do, according to its documentation?"],
  ],
  type: [
    ["locate", "What type does each value on {line} have when that line runs?"],
    ["trace", "Where did the value that the error mentions get its type?"],
  ],
  arguments: [
    ["locate", "How does the call on {line} compare with the definition that it calls?"],
    ["trace", "Which parameter does each argument on {line} end up in?"],
  ],
  "missing-return": [
    ["locate", "What does the caller get back on each path through the code around {line}?"],
  ],
  index: [
    ["locate", "Which position does {line} ask for at the moment it fails?"],
    ["trace", "For a collection of three items, which positions exist?"],
  ],
  key: [
    ["locate", "Which keys exist at the moment {line} runs?"],
    ["trace", "What happens on {line} the very first time a key turns up?"],
  ],
  null: [
    ["locate", "Which value on {line} is missing when that line fails?"],
    ["trace", "Where was that value last set before {line} ran?"],
  ],
  division: [
    ["locate", "What is the divisor on {line} at the moment it fails?"],
    ["trace", "Which input leads to that divisor?"],
  ],
  value: [
    ["locate", "Exactly which value reaches {line} when it fails?"],
    ["trace", "Where did the value in the error message come from?"],
  ],
  recursion: [
    ["locate", "How does the call on {line} differ from the call that led to it?"],
    ["trace", "For the smallest input you can think of, which calls happen, in order?"],
  ],
  import: [["locate", "Where do you expect the computer to find what {line} asks for?"]],
  assertion: [
    ["trace", "Worked through by hand, what does your code give for the case on {line}?"],
  ],
  memory: [
    ["locate", "Which memory does your code touch around {line}, and how big is it?"],
    ["trace", "Where does each pointer or index point just before the crash?"],
  ],
  ownership: [
    ["locate", "Who owns the value on {line} at the moment that line runs?"],
    ["trace", "Where was that value last used before {line}?"],
  ],
  unused: [["locate", "What did you plan to do with the name on {line}?"]],
  other: [["locate", "What do you expect {line} to do, and what does the error say happened?"]],
};

export const anyErrorQuestions: readonly Step[] = [
  ["orient", "In your own words, what is the error message telling you?"],
  ["trace", "What value does each name on {line} hold just before that line runs?"],
];

export const outcomeQuestions: Partial<Record<CheckReport["outcome"], readonly Step[]>> = {
  timeout: [["trace", "The checks ran out of time. What has to happen for your program to stop?"]],
  "waiting-for-input": [
    ["trace", "Your program was left waiting for input. How many times does it read, and when?"],
  ],
  "output-limit": [["trace", "Your program kept printing. What has to happen for it to stop?"]],
  "memory-limit": [["trace", "Your program ran out of memory. What keeps growing as it runs?"]],
};

/** For output that is right but for its form. */
export const formatQuestions: readonly Step[] = [
  ["orient", "What exactly does the task ask you to print?"],
  [
    "locate",
    "Character by character, how does all that you print compare with the task's wording?",
  ],
];

/** For a program that ran to its end, on an input that the tutor does not know. */
export const inputQuestion = "What did you type, and what did you expect?";

/** When their result by hand is not their program's. */
export const differenceQuestion =
  "When you work it out by hand, what do you do that your program does not do?";

export const taskQuestions: readonly Step[] = [
  ["trace", "For one small input of your choice, what does your code do, line by line?"],
  ["orient", "Which part of the task does your code not cover yet?"],
  ["trace", "What is the smallest or oddest input that the task allows, and what happens to it?"],
  ["locate", "Which line are you least sure about?"],
  ["trace", "Where do your result and the one that you work out by hand first differ?"],
];

export const startingQuestions: readonly Step[] = [
  ["orient", "What goes in, and what has to come out?"],
  ["trace", "How would you solve one tiny example by hand?"],
];

/** An answer to one of these goes into the learner's plan. */
export const planQuestions: readonly Step[] = [
  ["orient", "In your own words, which steps would you take to do this by hand?"],
];

/** `{step}` becomes the number of the first step of their plan that is not ticked. */
export const stepQuestions: readonly Step[] = [
  [
    "orient",
    "Taking only step {step} of your plan, what does it start with, and what does it leave you with?",
  ],
  ["trace", "What could you run to see that step {step} of your plan works?"],
];

export const exploringQuestions: readonly Step[] = [
  ["trace", "What do you expect your newest line to do when it runs?"],
  ["orient", "What are you trying to find out?"],
  ["trace", "What small experiment would tell you whether your guess is right?"],
];

export const smallerQuestions: readonly Step[] = [
  ["locate", "Looking only at {line}, what is the first thing that it does?"],
  ["locate", "What is the very first thing that your program does?"],
  ["orient", "Which word or symbol here is the least familiar to you?"],
];

export const replies = {
  dontKnow: "That's fine. Here is a smaller step.",
  noAnswers: "I won't give the answer, but we can get there in small steps.",
  cannotJudge: "The built-in tutor can't judge an answer in words.",
  tryARun: "A run would test it.",
  atHand: "I'm here when you want a nudge, or have a question about a word or an error.",
  notAPrediction: "Type just your answer, such as a value or a number, or say “show me”.",
  noPage:
    "I have no page to show on that, and only a model can write an answer. Try asking in other words.",
  samePage: "The page above is the nearest that I have on that.",
  sameSoFar: "Then the mistake may be in another place.",
  differs: "Then you have found a place where your program and the task part ways.",
  nothingMore: "I can tell you no more about that from the run, so let's look at it another way.",
  tryTheChange:
    "I can't judge a change, but a run can. Say to yourself what you expect, then try it.",
  letsSee: "Then let's see whether your program really does that.",
  tryIt:
    "I can't judge an answer in words, but a run can. Make your program do what you did by hand, and try it.",
  expectedHidden:
    "The check keeps its answer to itself, and so do I. You can work it out from the task's own words.",
  offerToWatch: "Watch it run, and you will see what your program really does, line by line.",
  cannotRead: "I can't read your program, but we can look into it together.",
  noPageAfterTask:
    "I have no page to show on that, and only a model can talk your finished work through. To carry on with the task, say “I'm not done”.",
  pageMayHelp: "This page from the handbook may help.",
  heldBack:
    "I wrote an answer, but held it back: it did not pass the check that keeps me from giving too much away.",
  questionHeldBack:
    "(I held back a question that went with this. Ask for a nudge if you want one.)",
  noUsableAnswer: "The model gave no answer to that which I can show. Try asking in other words.",
  smallerStep: "Here is a smaller step.",
  planNoted: "That is in your plan now. Tick each step once it works.",
  notYet: "I can't call it done yet.",
  notJudged:
    "The model could not judge that just now. Say that you are done once more: it is asked again, and if it cannot answer, the task ends on your word.",
  checksFail: "Not yet: a check still fails.",
  exhausted:
    "I have no new question for this. Change something and run it, or take a summary to your teacher.",
} as const;
