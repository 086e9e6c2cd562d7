import { inspect } from "node:util";
import { expect, test } from "vitest";
import { plan } from "../../support/checkpointScript";
import { complete, question } from "../../support/decisions";
import { eventually } from "../../support/eventually";
import { modelThat, openEngine } from "../../support/openEngine";
import * as vowels from "../../support/vowels";

test("nothing that a front end holds leads to the private note", async () => {
  const { engine, request, use, place, view, shown } = openEngine();
  await use(
    await modelThat(() => ({ json: question(vowels.goodQuestion, 5, { note: vowels.note }) })),
  );
  await request("start", { place });
  await request("act", { kind: "nudge" });
  await eventually(() => view().question?.text).toBe(vowels.goodQuestion);
  const held = [engine, shown, await request("trace"), await request("summary")];
  const everything = inspect(held, { depth: null, showHidden: true, maxStringLength: null });
  expect(everything).toContain(vowels.goodQuestion);
  expect(everything).not.toContain(vowels.note);
});

test("changing the model in a checkpoint ends the old one's call, and blames nobody", async () => {
  const { request, use, place, view } = openEngine();
  const old = await modelThat(() => ({ json: complete() }));
  await use(old);
  await request("start", { place });
  await request("act", { kind: "done" });
  await eventually(() => view().phase).toBe("complete");
  old.script = () => ({ hang: true });
  await request("checkpoint", { kind: "begin", level: "explain" });
  await eventually(() => old.requests.length).toBe(2);

  await use(await modelThat(() => ({ json: plan })));
  await old.requests[1].closed;
  expect(view().checkpoint).toMatchObject({ state: "offered", judged: true });
  await request("checkpoint", { kind: "begin", level: "explain" });
  await eventually(() => view().checkpoint).toMatchObject({ state: "asking", judged: true });
  expect(view().outage).toBeUndefined();
});

test("changing the model ends a walk's call too", async () => {
  const { request, use, root } = openEngine();
  const old = await modelThat(() => ({ hang: true }));
  await use(old);
  const folders = [{ name: "project", path: root }];
  const walk = request("walk", { folders, walk: { goal: "", turns: [] }, unsaved: {} });
  await eventually(() => old.requests.length).toBe(1);
  await use();
  expect(await walk).toEqual({ problem: expect.stringMatching(/cancelled/i) });
});

test("a restore leaves a live session in place, and its journal can still be deleted", async () => {
  const earlier = openEngine();
  await earlier.request("start", { place: earlier.place });
  await earlier.engine.dispose();

  const { request, place, view } = openEngine(earlier);
  await request("start", { place });
  const { id } = view();
  await request("restore", { id: earlier.view().id, place });
  expect(view()).toMatchObject({ id, phase: "active" });
  expect(await request("deleteData", { what: "everything" })).toBeUndefined();
  expect((await request("data")).journals).toEqual([]);
});

test("a command under approval hides no character, in any front end", async () => {
  const { request, use, place } = openEngine();
  await use();
  await request("start", { place });
  const command = "echo test\x1b[2K\u202eok";
  const [offer] = await request("checkOffers", { command });
  expect(offer).toMatchObject({ command: "echo test\\u{1b}[2K\\u{202e}ok", given: command });
});

test("the request for a 15-line file is within 12 KB, also when the learner has written", async () => {
  const lines = Array.from(
    { length: 15 },
    (_, index) => `result_${index} = compute(value, ${index})`,
  );
  const { request, use, place, view } = openEngine({
    text: `# @socratic-task ${vowels.task}\n${lines.join("\n")}\n`,
  });
  const model = await modelThat(() => ({ json: question(vowels.goodQuestion, 5) }));
  await use(model);
  await request("start", { place });
  for (const action of [{ kind: "nudge" }, { kind: "reply", text: "what is a dictionary for?" }]) {
    await request("act", action);
    await eventually(() => view().answering).toBe(false);
  }
  const looks = model.requests.filter(({ input }) => JSON.parse(input).trigger);
  expect(looks.length).toBeGreaterThan(1);
  for (const { bytes, instructions } of looks) {
    expect(bytes).toBeLessThanOrEqual(12_000);
    expect(instructions).not.toContain('"properties"');
  }
});
