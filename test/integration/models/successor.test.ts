import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ChosenModel } from "../../../src/engine/chosenModel";
import { createModel } from "../../../src/models/createModel";
import { findCodex } from "../../../src/system/findCodex";
import type { Reply } from "../../support/modelServer";
import {
  answer,
  disposedLater,
  failureOf,
  request,
  serve,
  temporaryFolder,
  useCodexHome,
  windows,
  writeProgram,
} from "./fixtures";

const [luna, successor] = ["gpt-5.6-luna", "gpt-6-luna"];
const notFound: Reply = { status: 404, body: { error: { code: "model_not_found" } } };
const offThePlan: Reply = {
  status: 400,
  body: { detail: `The '${luna}' model is not supported when using Codex with a ChatGPT account.` },
};
const codex = (choice = {}) => disposedLater(createModel({ provider: "codex", ...choice }));

async function withoutLuna(refusal: Reply) {
  const server = await serve(({ body }) => (body.model === luna ? refusal : { json: answer }));
  useCodexHome(server.url);
  return () => server.requests.map(({ body }) => body.model);
}

test("the default stays while it is listed, and its successor is offered in one session", async () => {
  useCodexHome((await serve()).url);
  const session = async () => {
    const chosen = new ChosenModel({ provider: "codex" });
    onTestFinished(() => chosen.dispose());
    await chosen.current!.prepare();
    return [chosen.current!.name, chosen.announceSuccession(), chosen.announceSuccession()];
  };
  const offer = { from: luna, to: successor, moved: false };
  expect(await session()).toEqual([luna, offer, offer]);
  expect(await session()).toEqual([luna, undefined, undefined]);
});

test.each([notFound, offThePlan])("a withdrawn default gives way, and says so", async (refusal) => {
  const asked = await withoutLuna(refusal);
  const model = codex();
  expect(await model.ask(request())).toMatchObject({
    value: answer,
    remarks: [expect.stringMatching(/withdrawn.*gpt-6-luna/)],
  });
  await model.ask(request());
  expect(asked()).toEqual([luna, luna, successor, successor]);
  expect(model).toMatchObject({ name: successor, succession: { moved: true } });
});

test("a model that was chosen by name is not replaced", async () => {
  const asked = await withoutLuna(offThePlan);
  expect(failureOf(await codex({ model: luna }).ask(request()))).toMatchObject({
    kind: "model-missing",
    successor,
  });
  expect(asked()).not.toContain(successor);
});

test("the default is still the one that is named when its successor is missing too", async () => {
  useCodexHome((await serve(() => notFound)).url);
  const model = codex();
  expect(failureOf(await model.ask(request()))?.message).toContain(`${luna} is not available`);
  expect(model.name).toBe(luna);
});

test.skipIf(windows)("a default that Codex no longer lists is not asked", async () => {
  const asked = await withoutLuna(notFound);
  const dir = temporaryFolder();
  const models = [{ slug: successor, visibility: "list" }];
  writeFileSync(join(dir, "models"), JSON.stringify({ models }));
  const codexPath = writeProgram(
    join(dir, "codex"),
    `[ "$1" = debug ] && exec cat '${dir}/models'; exec '${await findCodex()}' "$@"`,
  );
  const model = codex({ codexPath });
  await model.prepare();
  expect(model.succession).toEqual({ from: luna, to: successor, moved: true });
  await model.ask(request());
  expect(asked()).toEqual([successor]);
});

test("a model that is denied only to other clients is reached through exec", async () => {
  const server = await serve(({ headers }) =>
    headers.originator === "socratic_tutor" ? notFound : { json: answer },
  );
  useCodexHome(server.url);
  const model = codex();
  for (let call = 0; call < 2; call++)
    expect(await model.ask(request())).toMatchObject({ value: answer });
  expect(server.requests.map(({ body }) => body.model)).toEqual([luna, luna, luna]);
});
