import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:net";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { ensureCodeServer, installExtensions, serveEditor } from "./codeServer.mjs";
import { downloadEditor, findInstalledEditor, hasDisplay, openOnDesktop } from "./desktop.mjs";
import { copyExample } from "./example.mjs";
import { createProfile } from "./profile.mjs";
import { buildPackage, ensureDependencies } from "../lib/install.mjs";
import { start } from "../lib/programs.mjs";
import { main, manifest, root, say, SetupError, vsix } from "../lib/project.mjs";

const usage = `Usage: npm start -- [--browser]

Builds the extension and opens an editor on the example exercise.
Where no editor can be had, the tutor runs in this terminal.
  --browser  Serve the editor to a browser, even where a desktop VS Code could open.`;

// A browser keeps the editor's layout and unsaved text per address, so the port should not wander.
const usualPort = 8417;
const stopSignals = ["SIGINT", "SIGTERM", "SIGHUP"];

function isFree(port) {
  return new Promise((resolve) => {
    const probe = createServer().on("error", () => resolve(false));
    probe.listen(port, "127.0.0.1", () => probe.close(() => resolve(true)));
  });
}

/** With no editor to be had, the tutor runs here, beside any editor that the learner has. */
async function watchInTerminal(file, cause) {
  say(`No editor could be opened. ${cause.message}`);
  say(`In VS Code (https://code.visualstudio.com), "Extensions: Install from VSIX" takes ${vsix}`);
  say("The tutor starts in this terminal instead. Edit the exercise in any editor, and save.");
  const program = join(root, manifest.bin.socratic);
  const tutor = start([process.execPath, program, "watch", file], {
    stdio: "inherit",
    cwd: dirname(file),
  });
  for (const signal of stopSignals) process.on(signal, () => tutor.kill(signal));
  const [status] = await once(tutor, "close");
  return status ?? 1;
}

async function serve(profile, file) {
  await installExtensions(profile, [vsix]);

  const interrupted = new Promise((resolve) => {
    for (const signal of stopSignals) process.on(signal, () => resolve(true));
  });
  const password = randomBytes(12).toString("hex");
  const port = (await isFree(usualPort)) ? usualPort : 0;
  const server = await serveEditor(profile, { password, port, detached: true });
  const url = server.url({ openFile: file });
  console.log(`\nOpen:      ${url}\nPassword:  ${password}\n`);
  say(`Only this machine can connect; from another, forward port ${new URL(url).port} over SSH.`);
  say("Press Ctrl-C to stop.");

  const asked = await Promise.race([interrupted, server.exited.then(() => false)]);
  await server.stop();
  if (!asked) throw new SetupError("The editor stopped by itself. Run `npm start` again.");
}

main(async () => {
  const options = { browser: { type: "boolean" }, help: { type: "boolean", short: "h" } };
  const { values } = parseArgs({ options });
  if (values.help) {
    console.log(usage);
    return 0;
  }
  await ensureDependencies();
  await buildPackage();

  // Not in the cache or the checkout: the learner's edits should outlive both.
  // The address names the example, which would otherwise replace the open tabs at each reload.
  const settings = { "window.restoreWindows": "preserve" };
  const profile = createProfile(join(homedir(), `.${manifest.name}-example`), settings);
  const file = copyExample(profile.workspace);
  say(`Your copy of the exercise is ${file}`);

  const launcher =
    !values.browser &&
    hasDisplay() &&
    ((await findInstalledEditor(profile)) ?? (await downloadEditor())?.launcher);
  const noEditor = !launcher && (await ensureCodeServer().catch((error) => error));
  if (noEditor) return watchInTerminal(file, noEditor);
  say('In the editor, click "Start Socratic session" above the task, then "Watch it run".');
  await (launcher ? openOnDesktop(launcher, profile, file) : serve(profile, file));
  return 0;
});
