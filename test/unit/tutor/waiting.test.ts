import { describe, expect, onTestFinished, test, vi } from "vitest";
import { systemClock } from "../../../src/system/systemClock";
import { question, silent } from "../../support/decisions";
import { sessionRig, traceback } from "../../support/sessionRig";
import * as vowels from "../../support/vowels";

const failing = (kind, more = {}) => ({
  ok: false,
  failure: { kind, message: `It is ${kind}.`, ...more },
});
const asking = () => question(vowels.goodQuestion, 9);
const revise = (rig, thenWait) => rig.edit(`${vowels.buggy}x = ${rig.clock.now()}\n`, thenWait);
const hour = 3600;

describe("a request that is made again", () => {
  test.each([
    ["nudge", "nudge"],
    ["smaller-step", "smaller-step"],
    ["smaller-step", "nudge"],
    ["reply", "nudge"],
    ["done", "done"],
  ])("%s, then %s four times, is one call and one answer", async (first, again) => {
    const rig = sessionRig({ text: vowels.buggy, latency: 10, script: asking });
    await rig.act(first, { text: "it gives 1" }, 2);
    for (let press = 0; press < 4; press++) expect(await rig.act(again, {}, 1)).toBeUndefined();
    await rig.wait(30);
    expect(rig.calls).toMatchObject([{ at: 0, endedAt: 10 }]);
    expect(rig.said()).toHaveLength(1);
    expect(rig.events.filter(({ type }) => type === "asked")).toHaveLength(1);
  });

  test.each(["smaller-step", "reply", "done"])("%s is not a second nudge", async (kind) => {
    const rig = sessionRig({ text: vowels.buggy, latency: 10, script: asking });
    await rig.act("nudge", {}, 2);
    await rig.act(kind, { text: "it gives 1" }, 30);
    expect(rig.calls.map(({ at }) => at)).toEqual([0, 2]);
  });
});

describe("Try again", () => {
  test.each(["unavailable", "usage-limit", "timeout"])(
    "calls at once after %s, and the warning goes only when that works",
    async (kind) => {
      const rig = sessionRig({ text: vowels.buggy, latency: 5, script: () => failing(kind) });
      await rig.act("nudge");
      await rig.act("retry", {}, 1);
      await rig.act("retry", {}, 1);
      expect(rig.view()).toMatchObject({
        status: { label: "Trying again" },
        outage: { kind, retrying: true },
      });
      await rig.wait(5);
      expect(rig.view().outage).toMatchObject({ kind, retrying: false });
      expect([rig.calls.length, rig.said().length]).toEqual([2, 1]);

      rig.answer(asking());
      await rig.act("retry");
      expect(rig.calls[2].packet.trigger).toBe("nudge");
      expect(rig.view()).toMatchObject({
        outage: undefined,
        question: { text: vowels.goodQuestion },
      });
    },
  );

  test("shows the model the revision that it missed", async () => {
    const rig = sessionRig({ script: () => failing("offline") });
    await rig.edit(vowels.buggy, 5);
    rig.answer(silent());
    await rig.act("retry");
    expect(rig.calls[1].input).toContain("count += 1");
    expect(rig.view().status.label).toBe("Quiet");
  });

  test.each([
    ["before any look", vowels.buggy],
    ["before there is a task", "total = 0\n"],
  ])("%s, tests the model on made-up code", async (_, text) => {
    const offline = failing("offline");
    const rig = sessionRig({ text, prepareFailure: offline.failure, script: () => offline });
    await rig.wait(5);
    await rig.act("retry");
    expect(rig.view().outage.kind).toBe("offline");
    rig.answer(silent());
    await rig.act("retry");
    expect(rig.calls.at(-1).packet.files).toMatchObject([{ path: "larger.py" }]);
    expect([rig.view().outage, rig.said()]).toEqual([undefined, []]);
  });

  test("sends nothing during a pause, and says why", async () => {
    const rig = sessionRig({ script: () => failing("offline") });
    await rig.act("nudge");
    await rig.act("pause");
    expect(await rig.act("retry")).toContain("Resume first");
    expect(rig.calls).toHaveLength(1);
  });
});

describe.each([-hour, -400 * 24 * hour, hour])("a clock that is moved by %i s", (seconds) => {
  test.each(["attentive", "balanced"])("does not stop %s looks", async (attention) => {
    const rig = sessionRig({ preferences: { attention } });
    await revise(rig, 1);
    rig.shiftClock(seconds);
    await rig.wait(25);
    expect(rig.calls).toHaveLength(1);
    await revise(rig, 25);
    expect(rig.calls).toHaveLength(2);
    expect(rig.calls[1].packet.earlierLooks[0].secondsAgo).toBeLessThan(60);
  });

  test("does not hold back an answer that was on its way", async () => {
    const rig = sessionRig({ latency: 5, script: asking });
    await rig.edit(vowels.buggy, 3);
    rig.shiftClock(seconds);
    await rig.wait(10);
    expect(rig.view().question.text).toBe(vowels.goodQuestion);
    expect(rig.session.record.trace[0].latencyMs).toBeGreaterThanOrEqual(0);
  });

  test("does not lengthen the wait after a failure, which is shown by the new time", async () => {
    const rig = sessionRig();
    rig.answer([failing("rate-limit", { retryAfterMs: 60_000 })]);
    await revise(rig, 4);
    rig.shiftClock(seconds);
    await revise(rig, 65);
    await revise(rig, 5);
    expect(rig.view().outage).toBeUndefined();
    rig.answer([failing("rate-limit", { retryAfterMs: 60_000 })]);
    await revise(rig, 4);
    expect(rig.view().outage.until - rig.events.at(-1).time).toBe(60_000);
  });

  test("loses no run", async () => {
    const rig = sessionRig({ text: vowels.buggy });
    await rig.run(0, "1");
    rig.shiftClock(seconds);
    rig.session.ran({ source: "debugger", exitCode: 1, output: traceback(8, "TypeError: no") });
    expect(rig.events.filter(({ type }) => type === "run")).toHaveLength(2);
  });
});

describe("a low allowance", () => {
  const leaving = (usedPercent, resetsAt?, value = silent()) => ({
    ok: true,
    value,
    allowance: { usedPercent, resetsAt },
  });
  async function runLow(resetsAt?) {
    const rig = sessionRig({ text: vowels.buggy, script: () => leaving(93, resetsAt) });
    await revise(rig, 10);
    return rig;
  }

  test("is said, and only runs and requests are looked at until it resets", async () => {
    const rig = await runLow(2 * hour * 1000);
    expect(rig.view().status).toMatchObject({ kind: "low-allowance", label: "Allowance low" });
    await revise(rig, 100);
    await rig.run(1, traceback(8, "TypeError: no"));
    await revise(rig, 100);
    rig.answer(leaving(94, 2 * hour * 1000, asking()));
    await rig.act("nudge");
    expect(rig.calls.map(({ packet }) => packet.trigger)).toEqual(["revision", "run", "nudge"]);
    expect(rig.view()).toMatchObject({
      status: { kind: "question" },
      lowAllowance: { resetsAt: 2 * hour * 1000 },
    });
  });

  test.each([2 * hour * 1000, undefined])(
    "ends by itself, and idle time then causes no look (reset at %s)",
    async (resetsAt) => {
      const rig = await runLow(resetsAt);
      await revise(rig, 10);
      const before = rig.everything();
      await rig.wait(2 * hour);
      expect(rig.everything()).not.toBe(before);
      expect([rig.view().lowAllowance, rig.calls.length]).toEqual([undefined, 1]);
      await revise(rig, 10);
      expect(rig.calls).toHaveLength(2);
    },
  );

  test("ends when a call finds more, or another tutor takes over", async () => {
    const [toppedUp, switched] = [await runLow(), await runLow()];
    toppedUp.answer(leaving(89));
    await toppedUp.run(0, "1");
    switched.session.useModel(undefined);
    expect([toppedUp, switched].map((rig) => rig.view().status.label)).toEqual([
      "Quiet",
      "Watching",
    ]);
  });

  test("is still known after a reload", async () => {
    const { events } = await runLow(hour * 1000);
    const restored = sessionRig({ earlier: events, text: vowels.buggy });
    await revise(restored, 30);
    expect([restored.view().status.kind, restored.calls]).toEqual(["low-allowance", []]);
  });

  test("that resets next month is waited for in full", () => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const reset = vi.fn();
    const day = 24 * hour * 1000;
    systemClock.after(30 * day, reset);
    vi.advanceTimersByTime(29 * day);
    expect(reset).not.toHaveBeenCalled();
    vi.advanceTimersByTime(2 * day);
    expect(reset).toHaveBeenCalledOnce();
  });
});
