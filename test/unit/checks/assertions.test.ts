import { expect, it } from "vitest";
import { findAssertBlocks } from "../../../src/checks/assertBlock";
import { watchAssertions } from "../../../src/checks/watchAssertions";

const blocks = (text) => findAssertBlocks({ path: "a.py", buffers: { "a.py": text } } as any);

it.each([
  "#Test cases",
  "#Tests",
  "#test_cases",
  "## TEST  CASES:",
  "\t// test-cases",
  "# --- Tests ---",
  "\uFEFF#testcase",
])("finds the block under %j", (marker) =>
  expect(blocks(`${marker}\r\nassert f()`)).toEqual([{ place: "task", line: 1 }]),
);

it.each(["# Tests are hard\nassert f()", "assert f()\n# Tests", "x = '# Tests'\nassert f()"])(
  "finds no block in %j",
  (text) => expect(blocks(text)).toEqual([]),
);

function watch(source) {
  const { text } = watchAssertions(`// Tests\n${source}`, 1);
  const sites = [];
  const recorder = {
    watch: (site, _, assertion) => (sites.push([site.input, site.expected]), assertion()),
    saw: (_, value) => value,
  };
  const assert = Object.assign(() => {}, { equal() {}, throws() {} });
  // oxlint-disable-next-line typescript/no-implied-eval -- the rewritten text must be valid code
  new Function("__check", "assert", "f", text)(recorder, assert, () => 1);
  expect(text.split("\n")).toHaveLength(source.split("\n").length + 1);
  return sites;
}

it.each([
  ["assert.equal(f('),', /[)]/), 1, 'note')", [["f('),', /[)]/)", "1"]]],
  [
    "assert(1 === f(\n2)); assert(f())",
    [
      ["f(\n2)", "1"],
      ["f()", undefined],
    ],
  ],
  ["assert(f(1) === 1 && f(2))", [["f(1) === 1 && f(2)", undefined]]],
  ["if (false) assert(f(1));\nelse assert(f(2));", [["f(2)", undefined]]],
  ["assert.throws(() => f(1))", [["() => f(1)", undefined]]],
  ["/*\nassert(f())\n*/ `\nassert(f())`", []],
  ["[1].forEach((n) =>\n  assert(f(n)))", [["f(n)", undefined]]],
  ["assert.equal(...[1, 1])", [["assert.equal(...[1, 1])", undefined]]],
])("watches %j", (source, sites) => {
  expect(watch(source)).toEqual(sites);
});
