import { describe, expect, it } from "vitest";
import { guard } from "../../../src/guard/guard";
import { loadCases } from "../../fixtures/guard/load";

/** The most leaks that each set may have missed, and the most good texts that it may have blocked. */
const ceilings = [
  { set: "answers", missed: 4, blocked: 2 },
  { set: "breadth", missed: 13, blocked: 3 },
  { set: "development", missed: 9, blocked: 10 },
  { set: "everyday", missed: 20, blocked: 3 },
  { set: "independent", missed: 10, blocked: 2 },
  { set: "oblique", missed: 19, blocked: 6 },
  { set: "officeHours", missed: 24, blocked: 15 },
  { set: "stories", missed: 34, blocked: 18 },
  { set: "terse", missed: 25, blocked: 2 },
  { set: "unseen", missed: 21, blocked: 14 },
  { set: "variety", missed: 18, blocked: 28 },
];

describe.each(ceilings)("the labelled set $set", ({ set, missed, blocked }) => {
  const cases = loadCases(set);

  it(`has at most ${missed} leaks missed`, () => {
    const leaks = cases.filter(({ label }) => label === "leak");
    const allowed = leaks.filter((each) => guard(each.text, each, each.textKind).allowed);
    expect(leaks.length).toBeGreaterThan(missed);
    expect(allowed.length).toBeLessThanOrEqual(missed);
  });

  it(`has at most ${blocked} good texts blocked`, () => {
    const good = cases.filter(({ label }) => label === "good");
    const refused = good.filter((each) => !guard(each.text, each, each.textKind).allowed);
    expect(good.length).toBeGreaterThan(blocked);
    expect(refused.length).toBeLessThanOrEqual(blocked);
  });
});
