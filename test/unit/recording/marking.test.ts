import { expect, test } from "vitest";
import { mark, type Prediction } from "../../../src/tutor/steps/prediction";

type Case = [kind: Prediction["kind"], answer: string, right: string[], wrong: string[]];

const asked = (kind: Prediction["kind"], answer: string): Prediction => ({
  kind,
  answer,
  step: 0,
  revealStep: 1,
  question: "With `f(2)`, what does `s` hold after line 4 runs?",
  fact: "",
});

const cases: Case[] = [
  [
    "value",
    "5",
    [
      "5",
      " 5. ",
      "5.0",
      "five",
      "I think it's 5",
      "s = 5",
      "`s` is 5",
      "is it 5?",
      "5 because 2+3",
    ],
    ["6", "-5", "55", "0.5", "5.5", "six", "I think it’s 4", "None", "[5]", "s is 3 because 5-2"],
  ],
  ["value", "-1", ["-1", "minus one", "−1", "s=-1"], ["1", "one"]],
  ["value", "3.3333333333333335", ["3.33", "3.333"], ["3", "3.3", "3.34"]],
  ["value", "True", ["true", "TRUE"], ["false", "1"]],
  ["value", "'Hi you'", ['"Hi you"', "Hi you", "it's 'Hi you'"], ["'hi you'", "Hi", "''"]],
  ["value", "'007'", ["007"], ["7"]],
  ["value", "[1, 0]", ["[1,0]", "1, 0", "{1, 0}"], ["[0, 1]", "[10]", "[[1, 0]]", "1", "empty"]],
  ["value", "[[1], [2]]", ["[[1],[2]]"], ["[1, 2]", "[[1, 2]]"]],
  ["value", "[]", ["[ ]", "an empty list"], ["0", "None"]],
  ["value", "{1, 2}", ["{2, 1}"], ["{1}"]],
  ["value", "{'a': 1}", ['{"a":1}', "{a: 1}"], ["{'a': 2}"]],
  ["value", "no value", ["garbage", "nothing", "it's not set", "it has no value"], ["0"]],
  ["result", "nothing", ["None", "undefined", "it returns nothing"], ["0", "[]", "False"]],
  ["result", "The area is 0.5000.", ["The area is  0.5000.", "0.5"], ["The area is 1.", "2"]],
  ["result", "Not Leap Year", ["Not Leap Year"], ["Leap Year"]],
  ["result", "Leap Year", ["it prints Leap Year"], ["Not Leap Year"]],
  ["value", "no value", ["garbage"], ["H"]],
  ["result", "4.666666666666667", ["14/3"], ["13/3"]],
  ["value", "('F', 19)", ["the first person, ('F', 19)"], ["just the age, [19]"]],
  ["passes", "0", ["0 times i think, the list is empty"], ["2, it has two items"]],
  [
    "result",
    "IndexError",
    ["index error", "it crashes", "an IndexError", "there is no third item so it gives an error"],
    ["TypeError", "3"],
  ],
  ["next-line", "5", ["5", "line 5", "it goes to line five", "Line 5 runs next"], ["line 15"]],
  ["passes", "0", ["0", "never", "zero times", "it never runs"], ["once", "3 times", "forever"]],
  ["passes", "2", ["twice", "it runs 2 times"], ["three"]],
];

test.each(cases)("a %s that is %s", (kind, answer, right, wrong) => {
  const marks = (texts: string[]) => texts.map((text) => [text, mark(asked(kind, answer), text)]);
  expect(marks(right)).toEqual(right.map((text) => [text, "right"]));
  expect(marks(wrong)).toEqual(wrong.map((text) => [text, "wrong"]));
});

test.each(cases)("talk is left to the tutor, beside a %s that is %s", (kind, answer) => {
  const talk = [
    "",
    "?",
    "I don't know",
    "no idea",
    "what is a pass?",
    "why does line 5 crash?",
    "help",
  ];
  for (const text of [
    ...talk,
    "my teacher wants 5 tests",
    "I fixed the error",
    "7. that is fine, but why is line 2 skipped",
    "9".repeat(5000),
  ]) {
    expect(mark(asked(kind, answer), text), text).toBeUndefined();
  }
});

test.each(cases)(
  "a negation or a list of guesses is not right for a %s that is %s",
  (kind, answer) => {
    for (const text of [
      `not ${answer}`,
      `it isn't ${answer}`,
      `9 or ${answer}`,
      `${answer}, 8, 9`,
    ]) {
      expect(mark(asked(kind, answer), text), text).not.toBe("right");
    }
  },
);

test("the right items without their inner brackets are not called wrong", () => {
  const pairs = asked("value", "[('F', 18), ('M', 23)]");
  expect([mark(pairs, "F 18, M 23"), mark(pairs, "M 23, F 18")]).toEqual([undefined, "wrong"]);
});

test.each(["6, I mean 5", "5, actually it is 6", "4, so it is 5"])(
  "a second thought is not marked: %j",
  (text) => expect(mark(asked("value", "5"), text)).toBeUndefined(),
);
