import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { findCodex } from "../../src/system/findCodex";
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

test("the default's successor is offered, and the default stays", async () => {
  await eventually(tutor.viewText).toMatch(/gpt-5.6-luna. Your code[^]*Switch to gpt-6-luna/);
  await editor().screenshot("successor offered");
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

test("a withdrawn default gives way to its successor, which says so", async () => {
  tutor.server().script = ({ body }) =>
    body.model === "gpt-5.6-luna"
      ? { status: 404, body: { error: { code: "model_not_found" } } }
      : { json: silent() };
  await nudge();
  await eventually(tutor.viewText).toMatch(/gpt-6-luna. Your code goes[^]*has been withdrawn/);
  await tutor.press("Keep it");
  await eventually(tutor.viewText).not.toContain("withdrawn");
  expect(editor().storedSettings()).toContain("gpt-6-luna");
});

test("a low allowance is shown, also beside a question, until there is more", async () => {
  const using = (percent) => () => ({
    json: silent(),
    headers: {
      "x-codex-primary-used-percent": percent,
      "x-codex-primary-reset-at": String(Math.floor(Date.now() / 1000) + 7200),
    },
  });
  tutor.server().script = using("95");
  await nudge();
  await eventually(tutor.status).toContain("Allowance low · ");
  await tutor.press("Not now");
  await eventually(tutor.status).toBe("Tutor: Allowance low");
  expect(await tutor.viewText()).toMatch(/Allowance low[^]*only when you run[^]*Next reset/);
  expect(await editor().axe("#tutor")).toEqual([]);
  await editor().screenshot("allowance low");
  tutor.server().script = using("5");
  await nudge();
  await eventually(tutor.viewText).not.toContain("Allowance low");
});

test("a usage limit is named with its reset, and the calls stop", async () => {
  refuse(429, { type: "usage_limit_reached", resets_at: Math.floor(Date.now() / 1000) + 7200 });
  await nudge();
  await eventually(tutor.viewText).toMatch(/Usage limit reached[^]*No call is made before/);
  const calls = requests().length;
  await nudge();
  expect(requests()).toHaveLength(calls);
});

test("signed out, nothing is sent, and both ways to sign in are offered", async () => {
  const { quickInput, workspace } = editor();
  // A real sign-in would go to OpenAI, so this Codex only notes that it was asked for one.
  const [codexPath, noted] = ["codex", "noted"].map((name) => join(workspace, name));
  const script = [
    "#!/bin/sh",
    `touch '${noted}'`,
    `[ "$1" = login ] && echo "$*" >> '${noted}' && exit 1`,
    `exec '${await findCodex()}' "$@"`,
  ];
  writeFileSync(codexPath, script.join("\n"), { mode: 0o755 });
  const calls = requests().length;
  rmSync(join(editor().codexHome, "auth.json"));
  editor().updateSettings({ "socratic.codexPath": codexPath });
  await eventually(() => existsSync(noted)).toBe(true);
  await eventually(tutor.viewText).toMatch(/Signed out[^]*Sign in/);
  await nudge();
  expect(requests()).toHaveLength(calls);

  await tutor.press("Sign in");
  // This editor is a remote one.
  expect(await quickInput.labels()).toEqual(["Sign in with a code", "Sign in with your browser"]);
  await editor().screenshot("sign in");
  await quickInput.pick("Sign in with a code");
  await eventually(async () => (await editor().notifications()).join()).toContain("device codes");
  await editor().answerNotification("Sign in again");
  await quickInput.pick("Sign in with your browser");
  await eventually(() => readFileSync(noted, "utf8")).toBe("login --device-auth\nlogin\n");
  // VS Code shows no fourth toast in quick succession, but its list has them all.
  await editor().command("Notifications: Show Notifications");
  const listed = editor().page.locator(".notifications-center .notification-list-item-message");
  await eventually(async () => (await listed.allInnerTexts()).join()).toContain("If no browser");
  await editor().command("Notifications: Clear All Notifications");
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
  tutor.answer(silent());
  await tutor.press("Try again");
  await eventually(tutor.viewText).not.toContain(label);
  expect(requests()).toHaveLength(calls + 1);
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
  expect(requests().at(-1).body).not.toHaveProperty("reasoning_effort");
  expect(editor().storedSettings() + tutor.journals().join()).not.toContain("made-up-key");
});
