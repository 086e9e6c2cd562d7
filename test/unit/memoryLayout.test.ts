import { expect, test } from "vitest";
import { layOut } from "../../src/webview/stepper/memoryLayout";

const frame = (id, name, variables = {}) => ({
  id,
  name,
  line: 1,
  variables: Object.entries(variables).map(([key, value]) => ({ name: key, value })),
});
const holding = (shape, entries) => ({
  type: "thing",
  shape,
  entries: frame(0, "", entries).variables,
});
const ownersIn = (state) =>
  layOut({ printed: 0, ...state }, undefined).columns.map((column) =>
    column.map(({ owners }) => owners),
  );

test("an object is drawn once, with each way to reach it, even in a ring", () => {
  const stack = [frame(1, "main", { head: { ref: 1 } }), frame(2, "walk", { node: { ref: 1 } })];
  const objects = {
    1: holding("record", { next: { ref: 2 } }),
    2: holding("sequence", { 0: { ref: 1 } }),
  };
  expect(ownersIn({ stack, objects })).toEqual([
    [["head in main", "node", "head.next[0] in main"]],
    [["head.next in main"]],
  ]);
});

test("a deep stack counts every call that is not drawn, and drops their objects", () => {
  const calls = Array.from({ length: 11 }, (_, index) =>
    frame(index + 90, "down", { items: { ref: index } }),
  );
  const objects = Object.fromEntries(calls.map((_, index) => [index, holding("sequence", {})]));
  const stack = [frame(0, ""), ...calls];
  const layout = layOut({ stack, objects, hiddenFrames: 89, printed: 0 }, undefined);
  expect(layout.frames.map(({ id }) => id)).toEqual([98, 99, 100]);
  expect(layout.hiddenFrames).toBe(97);
  expect(layout.columns.flat().map(({ ref }) => ref)).toEqual([8, 9, 10]);
});
