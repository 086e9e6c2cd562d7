import { describe, expect, test } from "vitest";
import { answerIn } from "../../../src/extension/chat/answers";
import { Narration } from "../../../src/protocol/narration";
import type { View } from "../../../src/protocol/methods";

const status = (kind: string) => ({ kind, label: "Label", detail: "Detail." });
const view = (more = {}) =>
  ({
    id: "s",
    phase: "active",
    dialogue: [],
    status: status("watching"),
    ...more,
  }) as unknown as View;
const first = { role: "tutor", id: 1, question: "Why?" };
const second = { role: "tutor", id: 2, reply: "Yes.", question: "And then?" };
const words = { role: "learner", text: "because" };
const asked = view({ dialogue: [first], question: { id: 1 } });
const thinking = view({ ...asked, dialogue: [first, words], status: status("thinking") });
const answered = view({ dialogue: [first, words, second], question: { id: 2 } });

describe("the chat's answer", () => {
  test("waits while the tutor thinks, and is never the earlier question", () => {
    expect(answerIn(thinking, asked, undefined)).toBeUndefined();
    expect(
      answerIn(view({ ...asked, status: status("thinking") }), asked, "nudge"),
    ).toBeUndefined();
    expect(answerIn(answered, asked, undefined)).toEqual({ turn: second });
  });

  test.each([
    ["the engine dies", undefined, "stopped"],
    ["another session begins", view({ ...answered, id: "other" }), "stopped"],
    ["the session ends", view({ phase: "ended" }), "has ended"],
    ["the task completes", view({ phase: "complete" }), "Label. Detail."],
    ["the book closes", view({ ...answered, closedBook: true }), "book is closed"],
    ["the model is out", view({ ...asked, outage: { message: "Offline." } }), "Offline."],
    ["nothing is said", asked, "nothing new"],
  ])("is a line of our own when %s", (_name, now, line) => {
    expect(answerIn(now, asked, undefined)).toEqual({ line: expect.stringContaining(line) });
  });

  test("after the task waits for the tutor, and is its turn", () => {
    const done = view({ phase: "complete", dialogue: [first] });
    const turn = { role: "tutor", id: 2, reply: "Because.", afterTask: true };
    const waiting = view({ ...done, dialogue: [first, words], answering: true });
    expect(answerIn(waiting, done, undefined)).toBeUndefined();
    const told = view({ ...done, dialogue: [first, words, turn] });
    expect(answerIn(told, done, undefined)).toEqual({ turn });
  });

  test("to a control does not wait for a look that is under way", () => {
    expect(answerIn(thinking, asked, "not-now")).toHaveProperty("line");
  });
});

describe("narration", () => {
  const play = (...views: (View | undefined)[]) => {
    const narration = new Narration();
    return views.map((it) => narration.next(it)).slice(1);
  };

  test("says each turn once, and stops when the learner answers", () => {
    expect(play(view(), asked, asked, thinking, answered)).toEqual([
      { say: "Why?" },
      undefined,
      "stop",
      { say: "Yes. And then?" },
    ]);
  });

  test.each([
    ["the question closes", view({ dialogue: [first] })],
    ["tutoring pauses", view({ ...asked, phase: "paused" })],
    ["the engine dies", undefined],
  ])("stops when %s, and does not start again", (_name, next) => {
    const [, stop, after] = play(view(), asked, next, asked);
    expect(stop).toBe("stop");
    expect([undefined, "stop"]).toContain(after);
  });

  test("points to a page, also after the task", () => {
    const turn = { role: "tutor", id: 1, reply: "See.", page: { title: "Lists" }, afterTask: true };
    expect(play(view(), view({ phase: "complete", dialogue: [turn] }))).toEqual([
      { say: "See. The page “Lists” is in the Tutor view." },
    ]);
  });

  test("does not repeat a restored question, or one that a closed book hid", () => {
    expect(play(asked, asked)).toEqual([undefined]);
    expect(play(asked, view({ phase: "complete", closedBook: true }), asked)).toEqual([
      undefined,
      undefined,
    ]);
  });
});
