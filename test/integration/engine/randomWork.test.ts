import { readdirSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { reply } from "../../support/decisions";
import { openDesk } from "../../support/desk";

const tasks = ["Add up a list.", "Reverse a word.", "Find the largest mark."];
const step = fc.oneof(
  { weight: 4, arbitrary: fc.record({ start: fc.nat(2) }) },
  { weight: 6, arbitrary: fc.record({ say: fc.constantFrom(0, 0, 1800) }) },
  { weight: 2, arbitrary: fc.record({ rename: fc.nat(2) }) },
  { weight: 2, arbitrary: fc.record({ typeIn: fc.nat(2) }) },
  { weight: 3, arbitrary: fc.record({ online: fc.boolean() }) },
  { weight: 2, arbitrary: fc.record({ reload: fc.constantFrom("window", "terminal") }) },
  { weight: 1, arbitrary: fc.record({ stop: fc.constantFrom("pause", "end", "delete") }) },
);

test("random work on several tasks loses nothing, mixes nothing, and shares nothing unread", async () => {
  const totals = { returns: 0, renames: 0, reloads: 0, deletions: 0, read: 0, unread: 0 };
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 20, maxLength: 30, size: "max" }),
    async (steps) => {
      const work = tasks.map((task, index) => ({
        name: `task${index}.py`,
        code: `# @socratic-task ${task}\nanswer = ${index}\n`,
        said: [] as string[],
      }));
      let isOnline = true;
      const seenByModel: string[] = [];
      const relay = async ({ prompt }) => {
        if (!isOnline) return { failure: { kind: "offline", message: "Offline." } };
        seenByModel.push(prompt);
        return { text: JSON.stringify(reply("That is a fair thing to try.")) };
      };
      const files = Object.fromEntries(work.map(({ name, code }) => [name, code]));
      const desk = await openDesk(files, { relay });
      let written: string[] = [];
      let current = work[0];
      await desk.start(current.name);

      for (const [index, { start, say, rename, typeIn, online, reload, stop }] of (
        steps as any[]
      ).entries()) {
        if (online !== undefined) isOnline = online;
        if (say !== undefined) {
          const text = `thought ${"so ".repeat(say / 3)}number ${index}.`;
          current.said.push(text);
          written.push(text);
          await desk.say(text);
        }
        if (start !== undefined) {
          totals.returns += Number(work[start] !== current && work[start].said.length > 0);
          current = work[start];
          await desk.start(current.name);
        }
        if (rename !== undefined) {
          await desk.rename(work[rename].name, (work[rename].name = `é ${index}.py`));
          totals.renames++;
        }
        if (typeIn !== undefined) {
          const typed = work[typeIn];
          desk.write(typed.name, (typed.code += `more = ${index}\n`));
          await desk.request("touched", desk.place(typed.name));
        }
        if (reload) {
          if (reload === "terminal") await desk.request("leave");
          await desk.reload();
          if (reload === "terminal") await desk.start(current.name);
          totals.reloads++;
        }
        if (stop === "pause") await desk.act("pause");
        if (stop === "end") {
          await desk.act("end");
          current.said = [];
          await desk.start(current.name);
        }
        if (stop === "delete") {
          expect(await desk.request("deleteData", { what: "everything" })).toBeUndefined();
          const left = readdirSync(desk.home, { recursive: true, withFileTypes: true });
          expect(left.filter((entry) => entry.isFile())).toEqual([]);
          for (const one of work) one.said = [];
          written = [];
          await desk.start(current.name);
          totals.deletions++;
        }
        expect(desk.said()).toEqual(current.said);
        expect(desk.view()).toMatchObject({
          task: tasks[work.indexOf(current)],
          files: [{ path: current.name }],
        });
      }

      const learner = { name: "Ana", pseudonym: false };
      const wanted = { journals: await desk.journals.ids(), learner, withCode: true };
      const { text, unread } = await desk.request("handIn", wanted);
      for (const message of written) {
        const isShared = text.includes(message);
        if (isShared) expect(seenByModel.some((prompt) => prompt.includes(message))).toBe(true);
        expect(unread.some((it) => it.text === message)).toBe(!isShared);
        totals[isShared ? "read" : "unread"]++;
      }
      const include = unread.map(({ id }) => id);
      const whole = (await desk.request("handIn", { ...wanted, include })).text;
      expect(written.filter((message) => !whole.includes(message))).toEqual([]);
      for (const prompt of seenByModel)
        expect(tasks.filter((task) => prompt.includes(task))).toHaveLength(1);
      await desk.close();
    },
  );
  await fc.assert(property, { seed: 16, numRuns: 20, endOnFailure: true });
  for (const total of Object.values(totals)) expect(total).toBeGreaterThan(3);
}, 300_000);
