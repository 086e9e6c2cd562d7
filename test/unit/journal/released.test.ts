import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseJournal } from "../../../src/journal/format";
import { isTutorEvent } from "../../../src/learning/events";
import { reasoningRecord } from "../../../src/learning/reasoningRecord";
import { historyOf } from "../../../src/learning/sessionHistory";
import { sessionRig } from "../../support/sessionRig";
import * as vowels from "../../support/vowels";

// The sample is a released format. Never regenerate it: later versions must open it as it is.
const sample = readFileSync(
  new URL("../../fixtures/formats/journal-v1.jsonl", import.meta.url),
  "utf8",
);
const { events, unreadable } = parseJournal(sample);

test("a version 1 journal opens whole, with every kind of event and every field", () => {
  expect(unreadable).toEqual([]);
  expect(events.map((event) => ({ v: 1, ...event }))).toEqual(
    sample
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  );
  expect(new Set(events.map(({ type }) => type)).size).toBe(40);
});

test("it restores its open question", () => {
  const earlier = events
    .slice(
      0,
      events.findIndex(({ type }) => type === "feedback"),
    )
    .filter(isTutorEvent);
  expect(sessionRig({ earlier, text: vowels.buggy }).view()).toMatchObject({
    task: vowels.task,
    question: { text: vowels.goodQuestion, cue: { start: 9, point: { from: 8, to: 20 } } },
  });
});

test("it gives its reasoning record", () => {
  expect(reasoningRecord(historyOf(events))).toMatchObject({
    completion: "verified",
    result: "met",
    level: "apply",
    finalCode: vowels.fixed,
  });
});
