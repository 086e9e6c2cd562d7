import fc from "fast-check";
import { expect, test } from "vitest";
import { limits } from "../../../src/tutor/limits";
import { complete, silent } from "../../support/decisions";
import { path, sessionRig } from "../../support/sessionRig";

const program = (answer) => `# @socratic-task Print the answer.\nprint(${answer})\n`;
const answer = fc.constantFrom(1, 2, 3);
const changes = ["edit", "edit", "edit", "undo", "undo", "paste too much", "change the tests"];
const actions = ["reload", "done", "checks", "not-done", "pause", "resume", "reply", "nudge"];
const step = fc.record({
  kind: fc.constantFrom(...changes, ...actions),
  answer,
  thenWait: fc.constantFrom(0, 0.3, 1, 3, 10),
});
const scenario = fc.record({
  first: answer,
  wanted: answer,
  model: fc.constantFrom("none", "agrees", "silent"),
  /** Real checks take a while to copy the project, and only then see the code. */
  secondsToRead: fc.constantFrom(0, 0.2, 0.5),
  secondsToJudge: fc.constantFrom(0.2, 1, 6),
  steps: fc.array(step, { minLength: 4, maxLength: 14 }),
});

/** Plays a scenario, and returns how often it was verified and each breach of the rule. */
async function play({ first, wanted, model, secondsToRead, secondsToJudge, steps }) {
  const breaches = [];
  let [text, textBefore] = [program(first), program(first)];
  /** Tests that changed unannounced still count until the learner asks, or reloads. */
  let mayRestOn = new Set([wanted]);
  let verifiedText;
  let verified = 0;

  const open = (earlier?) => {
    const script = () => (model === "agrees" ? complete() : silent());
    const onEvent = ({ basis }) => {
      if (basis !== "verified") return;
      [verified, verifiedText] = [verified + 1, text];
      if (![...mayRestOn].map(program).includes(text)) breaches.push("wrong code was verified");
    };
    const opened = sessionRig({ text, earlier, builtin: model === "none", script, onEvent });
    const sleep = (seconds) => new Promise((wake) => opened.clock.after(seconds * 1000, wake));
    opened.session.useChecks(async () => {
      await sleep(secondsToRead);
      const outcome = opened.session.files.textOf(path) === program(wanted) ? "passed" : "failed";
      await sleep(secondsToJudge);
      const report = { source: "cases", outcome, failures: [], output: "", conclusive: true };
      return { report, secrets: { expected: [] } };
    });
    return opened;
  };

  let rig = open();
  const type = (next) => {
    [textBefore, text] = [text, next];
    rig.session.edit(path, text);
  };
  for (const { kind, answer: chosen, thenWait } of steps) {
    if (kind === "edit") type(program(chosen));
    else if (kind === "undo") type(textBefore);
    else if (kind === "paste too much") type("x".repeat(limits.file + 1));
    else if (kind === "change the tests") mayRestOn.add((wanted = chosen));
    else if (kind === "reload") {
      rig.session.interrupt();
      mayRestOn = new Set([wanted]);
      rig = open(rig.events);
    } else {
      const asksForChecks = kind === "done" || kind === "checks";
      if (asksForChecks && rig.view().actions.includes(kind)) mayRestOn = new Set([wanted]);
      rig.session.act({ kind, text: "what is print?" });
    }
    await rig.wait(thenWait);
    const saysVerified = rig.view().status.label === "Verified by checks";
    if (saysVerified && text !== verifiedText) breaches.push("other code is shown as verified");
  }
  return { verified, breaches };
}

test("wrong code is never verified by an old report, or by code that has changed since", async () => {
  let timesVerified = 0;
  const holds = fc.asyncProperty(scenario, async (drawn) => {
    const { verified, breaches } = await play(drawn);
    timesVerified += verified;
    expect(breaches).toEqual([]);
  });
  await fc.assert(holds, { seed: 15, numRuns: 300 });
  // A tutor that never verified would keep the rule too.
  expect(timesVerified).toBeGreaterThan(50);
});
