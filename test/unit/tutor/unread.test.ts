import { describe, expect, test } from "vitest";
import { shareable } from "../../../src/classroom/sharing/shareable";
import { unreadMessages, withoutMessages } from "../../../src/classroom/sharing/unread";
import { reply, silent } from "../../support/decisions";
import { sessionRig } from "../../support/sessionRig";
import * as vowels from "../../support/vowels";

const worry = "I am scared to go home";
const offline = { ok: false, failure: { kind: "offline", message: "Offline." } };
const padding = (length: number) => "so then ".repeat(length / 8);

/** It notices the worry only if it is sent the words. */
function attentive(packet) {
  const isWorried = JSON.stringify(packet.dialogue ?? []).includes(worry);
  if (packet.completion) return { safetyConcern: isWorried, reply: "It is finished." };
  return isWorried ? silent({ care: "safety" }) : reply("That is a fair thing to try.");
}
const handedIn = ({ events }) =>
  JSON.stringify(shareable(withoutMessages(events, unreadMessages(events)), { withCode: true }));
const cared = (rig) => rig.said().some(({ author }) => author === "care");
const say = (rig, text: string, thenWait = 10) => rig.act("reply", { text }, thenWait);

describe("a sign of harm gets care, and stays out of a hand-in", () => {
  test("after an outage and several more exchanges", async () => {
    const rig = sessionRig({ script: () => offline });
    for (const text of [worry, "one", "two", "three", "four", "five"]) await say(rig, text);
    expect([cared(rig), handedIn(rig).includes(worry)]).toEqual([false, false]);
    rig.answer(attentive);
    await say(rig, "six");
    expect([cared(rig), handedIn(rig).includes(worry)]).toEqual([true, false]);
  });

  test.each([
    ["deep in a long message, with a quick follow-up", [`${padding(1900)}${worry}`, "ok"]],
    ["before twelve quick follow-ups", [worry, ...Array.from("abcdefghijkl")]],
  ])("%s", async (_case, messages) => {
    const rig = sessionRig({ script: attentive, latency: 5 });
    for (const text of messages) await say(rig, text, 0.1);
    await rig.wait(30);
    expect([cared(rig), handedIn(rig).includes(worry)]).toEqual([true, false]);
  });

  test("behind more text than one packet holds", async () => {
    const rig = sessionRig({ script: attentive, latency: 5 });
    const long = Array.from({ length: 6 }, () => padding(1900));
    for (const text of [...long, `${padding(1900)}${worry}`, "ok"]) await say(rig, text, 0.1);
    await rig.wait(30);
    expect([cared(rig), handedIn(rig).includes(worry)]).toEqual([false, false]);
    expect(rig.calls.at(-1).input.length).toBeLessThan(15_000);
    await say(rig, "and now?");
    expect([cared(rig), handedIn(rig).includes(worry)]).toEqual([true, false]);
  });

  test("with a model whose context is small", async () => {
    const tooLong = { ok: false, failure: { kind: "too-long", message: "Too long." } };
    const rig = sessionRig();
    rig.answer((packet) => (rig.calls.length <= 2 ? tooLong : attentive(packet)));
    await say(rig, `${padding(1900)}${worry}`, 30);
    expect(cared(rig)).toBe(true);
  });

  test("when the checks end the task before a model has read it", async () => {
    const rig = sessionRig({ builtin: true, text: vowels.buggy, script: attentive });
    rig.useChecks((code) => ({ outcome: code === vowels.fixed ? "passed" : "failed" }));
    await say(rig, worry);
    await rig.edit(vowels.fixed);
    rig.session.useModel(rig.model as any);
    await rig.wait(30);
    expect([rig.view().completion, cared(rig)]).toEqual(["verified", true]);
  });
});

describe("a hand-in", () => {
  test("keeps what a model has read, and marks where the rest was", async () => {
    const rig = sessionRig({ script: attentive });
    await say(rig, "read in time");
    rig.answer(offline);
    await say(rig, "too late");
    expect(unreadMessages(rig.events)).toMatchObject([{ text: "too late" }]);
    expect(handedIn(rig)).toMatch(/read in time.*\[left out\]/);
    expect(handedIn(rig)).not.toContain("too late");
  });

  test("gives no hint of plain words of harm to the built-in tutor, which is no model", async () => {
    const rig = sessionRig({ builtin: true });
    await say(rig, "I want to hurt myself");
    expect(JSON.stringify(rig.said())).toContain("an adult you trust");
    expect(handedIn(rig)).not.toMatch(/hurt|adult|left out/);
  });

  test("leaves out the answers to a self-check", async () => {
    const rig = sessionRig({ builtin: true });
    await rig.act("done");
    rig.checkpoint.act({ kind: "begin", level: "explain" });
    await rig.wait(10);
    rig.checkpoint.act({ kind: "answer", text: worry });
    expect(unreadMessages(rig.events)).toMatchObject([{ text: worry }]);
    expect(handedIn(rig)).not.toContain(worry);
  });

  test("from version 0.1.0 counts as read only what its packets held whole", () => {
    const asked = (text) => ({ time: 0, type: "asked", kind: "reply", text });
    const texts = ["too old", ...Array.from("abcdef"), padding(800), padding(1600)];
    const decided = { time: 0, type: "decided", call: 1, action: "silent", state: "progressing" };
    const unread = unreadMessages([...texts.map(asked), decided] as any);
    expect(unread.map(({ text }) => text)).toEqual(["too old", padding(800)]);
  });
});
