import { expect, test } from "vitest";
import { bugBetween, isSameFix } from "../../../../src/learning/model/bug";

const code = Array.from({ length: 20 }, (_, at) => `line${at + 1}`).join("\n");
const fixed = code.replace("line6", "six").replace("line18", "eighteen");
const around = (line: number) => bugBetween({ start: line, end: line }, code, fixed);

test("questions on two lines near one change are one fix, and another change is another", () => {
  expect(around(4)).not.toEqual(around(8));
  expect([isSameFix(around(4), around(8)), isSameFix(around(4), around(18))]).toEqual([
    true,
    false,
  ]);
});
