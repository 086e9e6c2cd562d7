import { expect, test } from "vitest";
import { changedData } from "../../../../src/learning/checkpoint/predictions/changedData";

const turns = [0, 1, 2, 3, 4, 5];

test("words that matched still match, and others still differ", () => {
  for (const turn of turns) {
    const call = changedData({ call: 'find(["tea", "jam"], "tea")' }, "", turn)?.input.call;
    const [first, second, sought] = call!.match(/"\w+"/g)!;
    expect([first === sought, first === second, first === '"tea"']).toEqual([true, false, false]);
  }
});

test("a file's name is never changed, nor a digit in a function's", () => {
  for (const turn of turns)
    expect(changedData({ call: 'load2("data/marks.txt", 3)' }, "", turn)?.input.call).toMatch(
      /^load2\("data\/marks\.txt", [^3]\)$/,
    );
});

test("typed input keeps the line that ends it", () => {
  for (const turn of turns)
    expect(changedData({ stdin: "4\n7\n0\n" }, "", turn)?.input.stdin).toMatch(
      /^\d+\n(?!7\n)\d+\n0\n$/,
    );
});

test("a program's own data is changed, and not where its total starts", () => {
  const code = "total = 0\nprices = [4, 9]\nfor price in prices:\n    total += price\n";
  expect(changedData({}, code, 0)?.edit).toEqual(["prices = [4, 9]", "prices = [6, 8]"]);
  expect(changedData({}, "total = 0\nprint(total)\n", 0)).toBeUndefined();
});

test("a list keeps the end marker that the code looks for, and no other last item", () => {
  const call = (code: string) => changedData({ call: "mean([6, 8, -1])" }, code, 0)?.input.call;
  expect([call("if mark == -1: break"), call("pass")]).toEqual([
    "mean([8, 7, -1])",
    "mean([8, 7, -4])",
  ]);
});
