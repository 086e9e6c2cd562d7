import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { question, silent } from "../support/decisions";
import { modelExtension } from "../support/editor";
import { eventually, useTutoredEditor } from "../support/tutoredEditor";
import * as vowels from "../support/vowels";

const tutor = useTutoredEditor((server) => ({
  files: {
    "vowels.py": vowels.buggy,
    ".vscode/settings.json": JSON.stringify({
      "socratic.provider": "openai",
      "socratic.endpoint": `${server.url}/workspace`,
      "socratic.codexPath": "./mine",
    }),
  },
  extensions: [modelExtension],
  env: { SOCRATIC_TEST_LM_URL: server.url },
}));
const { editor } = tutor;
const requests = () => tutor.server().requests;
const refuse = (status, error) => (tutor.server().script = () => ({ status, body: { error } }));
const nudge = async () => {
  const said = () => tutor.journals().at(-1).split('"said"').length;
  const before = said();
  await tutor.press("Request a nudge");
  await eventually(said).toBeGreaterThan(before);
};

test("a workspace cannot set the provider, an endpoint or an executable", async () => {
  await tutor.startOn("vowels.py");
  expect(await tutor.viewText()).toContain("as set in your Codex settings");
});

test("a missing Codex is named, with a way forward, and the built-in tutor covers", async () => {
  editor().updateSettings({ "socratic.codexPath": join(editor().workspace, "no-such-codex") });
  await eventually(tutor.status).toBe("Tutor: Not installed");
  await nudge();
  await eventually(tutor.viewText).toMatch(/Built-in tutor asks[^]*Get Codex/);
  expect(await editor().axe("#tutor")).toEqual([]);
  await editor().screenshot("not installed");
  await tutor.press("Not now");
  editor().updateSettings({ "socratic.codexPath": "" });
  await eventually(tutor.status).toBe("Tutor: Watching");
});

test("a withdrawn model's successor is one click away", async () => {
  refuse(404, { code: "model_not_found", message: "No such model." });
  await nudge();
  tutor.answer(silent());
  await tutor.press("Switch to gpt-6-luna");
  await eventually(tutor.viewText).toContain("gpt-6-luna. Your code goes");
  await nudge();
  expect(requests().at(-1).body.model).toBe("gpt-6-luna");
});

test("a usage limit is named with its reset, and the calls stop", async () => {
  refuse(429, { type: "usage_limit_reached", resets_at: Math.floor(Date.now() / 1000) + 7200 });
  await nudge();
  await eventually(tutor.viewText).toMatch(/Usage limit reached[^]*No call is made before/);
  const calls = requests().length;
  await nudge();
  expect(requests()).toHaveLength(calls);
});

test("signed out, nothing is sent, and there is a button to sign in", async () => {
  const calls = requests().length;
  rmSync(join(editor().codexHome, "auth.json"));
  editor().updateSettings({ "socratic.effort": "low" });
  await eventually(tutor.viewText).toMatch(/Signed out[^]*Sign in/);
  await nudge();
  expect(requests()).toHaveLength(calls);
});

test("Choose model tests the editor's own model, which then takes over in mid-task", async () => {
  await tutor.press("Choose model");
  await editor().quickInput.labels();
  await editor().screenshot("choose model");
  await editor().quickInput.pick("(VS Code)");
  await eventually(tutor.viewText).toContain("loopback/scripted. Your code goes");
  expect(requests().at(-1).input).toContain("larger.py");
  tutor.server().script = () => ({
    text: `Here you are:\n\`\`\`json\n${JSON.stringify(question(vowels.goodQuestion, 9))}\n\`\`\``,
  });
  await nudge();
  await eventually(tutor.viewText).toContain("banana");
});

test.each([
  [402, "Usage limit reached"],
  [403, "Rate limited"],
  [429, "Rate limited"],
])("the editor's refusal %i backs off visibly, as %s", async (status, label) => {
  refuse(status, { message: "Refused." });
  await nudge();
  await eventually(tutor.status).toContain(label);
  const calls = requests().length;
  await nudge();
  expect(requests()).toHaveLength(calls);
  await tutor.press("Try again");
  await eventually(tutor.status).not.toContain(label);
});

test("a server is chosen by its address, and its key stays out of the settings", async () => {
  const { quickInput } = editor();
  await editor().command("Socratic: Choose model");
  await quickInput.pick("A server by its address");
  await quickInput.fill(tutor.server().url);
  await quickInput.widget.getByText("The server's key").waitFor();
  await quickInput.fill("made-up-key");
  await quickInput.pick("scripted");
  await eventually(tutor.viewText).toMatch(
    /\nscripted\. Your code goes to a server on this machine/,
  );
  await nudge();
  expect(requests().at(-1).headers.authorization).toBe("Bearer made-up-key");
  expect(editor().storedSettings() + tutor.journals().join()).not.toContain("made-up-key");
});
