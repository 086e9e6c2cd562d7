import fc from "fast-check";
import { expect, test } from "vitest";
import { formatLine, parseJournal } from "../../../src/journal/format";
import { complete, question, reply, silent } from "../../support/decisions";
import { sessionRig, traceback } from "../../support/sessionRig";
import * as vowels from "../../support/vowels";

const { note } = vowels;
const leak = "Should you dedent `return count` so that it runs after the loop?";
const answers = [
  () => silent(),
  () => silent({ obstacle: "cleared", lookAgain: "sooner" }),
  (count) => question(`What is \`count\` after ${count} letters?`, 5, { note }),
  () => question(leak, 9, { note, spare: leak, reply: leak, point: leak, file: leak }),
  () => reply("Dedent `return count` so that it runs after the loop.", { note }),
  () => reply(leak, { note, messageKind: "general", answer: leak, plan: [leak] }),
  () => complete({ reply: leak, note }),
  () => ({ nonsense: leak }),
  () => ({ ok: false, failure: { kind: "offline", message: "Offline." } }),
  () => ({ ok: false, failure: { kind: "usage-limit", message: "Limit.", retryAfterMs: 30_000 } }),
];

const step = fc.oneof(
  fc.record({
    edit: fc.constantFrom(
      vowels.starter,
      vowels.begun,
      vowels.buggy,
      vowels.fixed,
      `${vowels.buggy}\n\n`,
      "",
    ),
  }),
  fc.record({ wait: fc.constantFrom(0.5, 2.5, 7, 40) }),
  fc.record({
    act: fc.constantFrom(
      "nudge",
      "pause",
      "resume",
      "dismiss",
      "not-now",
      "done",
      "not-done",
      "retry",
      "checks",
      "page",
      "smaller-step",
    ),
  }),
  fc.record({
    say: fc.constantFrom(
      "I don't know",
      "just tell me the answer",
      "it gives 0",
      "what does return mean?",
    ),
  }),
  fc.record({ run: fc.constantFrom(0, 1) }),
  // A test is added or taken away, and the learner says that they are done.
  fc.record({ stricter: fc.boolean() }),
);

const scenario = fc.record({
  steps: fc.array(step, { minLength: 10, maxLength: 40 }),
  script: fc.array(fc.nat(answers.length - 1), { minLength: 1, maxLength: 8 }),
  attention: fc.constantFrom("attentive", "balanced", "reply-only"),
  latency: fc.constantFrom(0, 1, 6),
  checks: fc.boolean(),
});

test("random sessions keep the promises", async () => {
  const totals = { calls: 0, said: 0, completed: 0 };
  const property = fc.asyncProperty(
    scenario,
    async ({ steps, script, attention, latency, checks }) => {
      const rig = sessionRig({ latency, preferences: { attention } });
      const { record } = rig.session;
      const sentWhileStopped = [];
      rig.answer((packet) => {
        if (record.phase === "complete" && packet.completion) return { reply: "It is finished." };
        if (record.phase !== "active") sentWhileStopped.push(record.phase);
        return answers[script[rig.calls.length % script.length]](rig.calls.length);
      });
      let testsAreStricter = false;
      const passes = (code) => code === vowels.fixed && !testsAreStricter;
      if (checks) rig.useChecks((code) => ({ outcome: passes(code) ? "passed" : "failed" }));
      for (const { edit, wait, act, say, run, stricter } of steps) {
        if (checks && stricter !== undefined) {
          await rig.act("not-done", {}, 0);
          testsAreStricter = stricter;
          await rig.act("done");
          if (stricter) expect(record.completion).toBeUndefined();
        }
        if (edit !== undefined) await rig.edit(edit);
        if (wait) await rig.wait(wait);
        if (act) {
          const offered = rig.view().actions.includes(act);
          const refusal = await rig.act(act, {}, 0);
          if (offered) expect(refusal).toBeUndefined();
        }
        if (say) await rig.act("reply", { text: say }, 0);
        if (run !== undefined) await rig.run(run, run ? traceback(5, "TypeError: no") : "", 0);
      }
      await rig.wait(300);

      // Stillness is not struggle.
      const calls = rig.calls.length;
      await rig.wait(100_000);
      expect(rig.calls).toHaveLength(calls);
      // One call at a time, and no look unless the task is active.
      rig.calls
        .slice(1)
        .forEach(({ at }, index) => expect(at).toBeGreaterThanOrEqual(rig.calls[index].endedAt));
      expect(sentWhileStopped).toEqual([]);
      // No solution on any surface.
      expect(rig.everything()).not.toMatch(/dedent/i);
      // A request always gets an answer, and the status does not pretend to be thinking.
      expect([record.waiting, rig.view().status.kind === "thinking"]).toEqual([undefined, false]);
      // No question of the learner's is left as the last word.
      const last = record.dialogue.at(-1);
      if (record.phase !== "paused" && last?.role === "learner")
        expect(last.text).not.toMatch(/\?$/);
      // No claim without evidence.
      let code;
      for (const event of rig.events) {
        if (event.type === "revision") code = event.code;
        if (event.type === "completed" && checks)
          expect([event.basis, code]).toEqual(["verified", vowels.fixed]);
      }
      // The journal alone restores the session.
      const journal = parseJournal(rig.events.map(formatLine).join(""));
      expect(journal.unreadable).toEqual([]);
      const text = rig.session.files.textOf("vowels.py");
      const restored = sessionRig({ earlier: journal.events, text }).view();
      const { phase, task, question: open, dialogue, completion, assisted } = rig.view();
      expect(JSON.parse(JSON.stringify(restored))).toMatchObject(
        JSON.parse(JSON.stringify({ phase, task, question: open, dialogue, completion, assisted })),
      );

      totals.calls += calls;
      totals.said += rig.said().length;
      totals.completed += Number(phase === "complete");
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 300 });
  for (const total of Object.values(totals)) expect(total).toBeGreaterThan(20);
});
