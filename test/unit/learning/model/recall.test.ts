import { describe, expect, test } from "vitest";
import { bugBetween } from "../../../../src/learning/model/bug";
import { digest } from "../../../../src/learning/model/digest";
import { recallCards } from "../../../../src/learning/model/recall";
import { buggyCode, dayMs, digestThen, fixedCode, simulatedJournal } from "./fixtures";

const stuck = { obstacles: ["accumulation"] };
const finished = { ...stuck, basis: "verified" } as const;
const done = { type: "completed", basis: "verified" };
const recalls = (...ratings: [day: number, rating: string][]) =>
  digest(
    ratings.map(([day, rating]) => ({
      type: "recalled",
      time: day * dayMs,
      session: "s0",
      obstacle: 1,
      answer: "x",
      rating,
    })) as never,
  );

describe("cards", () => {
  test("hold the code as it was when asked, and as it ended up", () => {
    expect(recallCards([digestThen(finished)])).toMatchObject([
      {
        session: "s0",
        obstacle: 1,
        concept: "accumulation",
        before: buggyCode.trimEnd(),
        after: fixedCode.trimEnd(),
      },
    ]);
  });

  test("come only from finished, unassisted work", () => {
    const revealed = { type: "revealed", reference: "[reference withheld]" };
    expect(recallCards([digestThen(stuck)])).toEqual([]);
    expect(recallCards([digestThen({ ...stuck, basis: "gave-up" })])).toEqual([]);
    expect(recallCards([digestThen(finished, { type: "reopened" })])).toEqual([]);
    expect(recallCards([digestThen(finished, revealed, { type: "reopened" }, done)])).toEqual([]);
  });

  test("follow a renamed file, and ignore what is pasted in after completion", () => {
    const moved = {
      type: "file-moved",
      from: "total.py",
      file: { uri: "u", path: "new.py", language: "python" },
    };
    const revise = (code: string) => ({ type: "revision", path: "new.py", code });
    expect(
      recallCards([digestThen(stuck, moved, revise("mine"), done, revise("theirs"))])[0]?.after,
    ).toBe("mine");
  });

  test("any stretch of a journal can be digested", () => {
    const events = simulatedJournal({ id: "s0", time: 0, ...finished });
    const counts = events.map((_, start) => recallCards([digest(events.slice(start))]).length);
    expect(counts).toEqual([1, 1, 1, 0, 0, 0]);
    expect(digest([])).toMatchObject({ id: "", obstacles: [], findings: [] });
  });
});

describe("the code around a bug", () => {
  const lines = Array.from({ length: 40 }, (_, index) => `line ${index + 1}`);
  const bug = (after: string[]) =>
    bugBetween({ start: 20, end: 20 }, lines.join("\n"), after.join("\n"));

  test("is found again after lines were added and changed elsewhere", () => {
    const after = ["new", "new", ...lines.with(19, "fixed").with(2, "other").with(35, "other")];
    expect(bug(after)).toEqual({
      before: lines.slice(15, 24).join("\n"),
      after: lines.with(19, "fixed").slice(15, 24).join("\n"),
    });
  });

  test("makes no card when only distant lines changed", () => {
    expect(bug(lines.with(0, "other"))).toBeUndefined();
    expect(bug(lines.with(14, "other").with(24, "other"))).toBeUndefined();
  });
});

describe("the schedule", () => {
  const dueDay = (...ratings: [number, string][]) =>
    recallCards([digestThen(finished), recalls(...ratings)])[0].due / dayMs;

  test("a new card waits until the next day", () => {
    expect(dueDay()).toBeCloseTo(20 / 24, 2);
  });

  test("a better rating waits longer, success spaces it out, and a lapse brings it back", () => {
    const waits = ["again", "hard", "good", "easy"].map((rating) => dueDay([2, rating]) - 2);
    expect(waits[0]).toBe(1);
    expect(waits).toEqual([...new Set(waits)].toSorted((a, b) => a - b));
    expect(dueDay([2, "good"], [5, "good"]) - 5).toBeGreaterThan(waits[2]);
    expect(dueDay([2, "good"], [5, "again"]) - 5).toBeLessThan(waits[2]);
  });

  test("recalls may arrive out of order, or with an impossible time", () => {
    expect(dueDay([5, "good"], [1e12, "easy"], [2, "good"])).toBe(dueDay([2, "good"], [5, "good"]));
  });
});
