import { describe, expect, it } from "vitest";
import { parseCases } from "../../../src/checks/casesFile";
import { outputMatches } from "../../../src/checks/compareOutput";

const parse = (text) => parseCases(text, "a.cases.yaml");

describe("a case file", () => {
  it("keeps values as they were typed", () => {
    const text =
      "- input: 007\n  output: 1.50\n- Input: |\n    a\n    b\n  Output: no\n- output: ''\n- input:\n  output: a #1";
    expect(parse(text).map(({ input, output }) => [input, output])).toEqual([
      ["007", "1.50"],
      ["a\nb\n", "no"],
      ["", ""],
      ["", "a"],
    ]);
  });

  it("may be JSON, with settings that a case overrides", () => {
    const cases = [{ output: 1 }, { output: "2", hidden: true, match: "ending" }];
    expect(
      parse(JSON.stringify({ match: "words", hidden: false, cases }, null, "\t")),
    ).toMatchObject([
      { output: "1", hidden: false, match: "words" },
      { output: "2", hidden: true, match: "ending" },
    ]);
  });

  it.each([
    ["", 1, "no list of cases"],
    ["input: 1\noutput: SECRET", 1, "no list of cases"],
    ["- output: 1\n- input: 2", 2, 'needs "output:"'],
    ["- input: 1\n  expected: SECRET", 2, "not a known key"],
    ["- input: 1\n  output: 1\n  input: 2", 3, "twice"],
    ["- input: 1\n  output: Total: SECRET", 2, "quotes"],
    ["- input: 1\n  output: [SECRET]", 2, "quotes"],
    ["- input: 1\n  output: ### SECRET", 2, "quotes"],
    ["- input: 1\n  output: *SECRET", 2, "quotes"],
    ["- output: 1\n  input: 1\n    2", 2, "quotes"],
    ["- input: 1\n\toutput: SECRET", 2, "spaces"],
    ["```yaml\n- output: SECRET\n```", 1, "fence"],
    ["- output: 1\n  hidden: maybe", 2, "true or false"],
    ['[\n{"output": null}]', 2, "quotes"],
    ["- output: 1\n".repeat(201), 1, "200 cases"],
    ["- output: 1\n  SECRET: 2", 2, "not a known key"],
    ["- output: 1\n  match: SECRET", 2, "lines, words"],
    ["- output: 1\n  input: # SECRET", 2, "quotes"],
    ["- output: SECRET caf\uFFFD", 1, "UTF-8"],
  ])("explains mistake %#", (text, line, words) => {
    expect(() => parse(text)).toThrow(`a.cases.yaml, line ${line}: `);
    expect(() => parse(text)).toThrow(words);
    expect(() => parse(text)).not.toThrow("SECRET");
  });
});

it.each([
  ["a \r\nb\n\n", "a\nb", "lines words ending"],
  ["e\u0301", "é", "lines words ending"],
  ["a  b", "a\nb", "words ending"],
  [" *", "*", "words ending"],
  ["Number:5", "5", "ending"],
  ["15", "5", ""],
  ["-5", "5", ""],
  ["0.5", "5", ""],
  ["ab", "a b", ""],
  ["Yes", "yes", ""],
  ["noise", "", ""],
])("%j matches %j by: %s", (actual, expected, rules) => {
  const matching = (["lines", "words", "ending"] as const).filter((rule) =>
    outputMatches(actual, expected, rule),
  );
  expect(matching.join(" ")).toBe(rules);
});
