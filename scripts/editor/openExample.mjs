import { randomBytes } from "node:crypto";
import { createServer } from "node:net";
import { homedir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { ensureCodeServer, installExtensions, serveEditor } from "./codeServer.mjs";
import { downloadEditor, findInstalledEditor, hasDisplay, openOnDesktop } from "./desktop.mjs";
import { copyExample } from "./example.mjs";
import { createProfile } from "./profile.mjs";
import { buildPackage, ensureDependencies } from "../lib/install.mjs";
import { main, manifest, say, SetupError, vsix } from "../lib/project.mjs";

const usage = `Usage: npm start -- [--browser]

Builds the extension and opens an editor on the example exercise.
  --browser  Serve the editor to a browser, even where a desktop VS Code could open.`;

// A browser keeps the editor's layout and unsaved text per address, so the port should not wander.
const usualPort = 8417;

function isFree(port) {
  return new Promise((resolve) => {
    const probe = createServer().on("error", () => resolve(false));
    probe.listen(port, "127.0.0.1", () => probe.close(() => resolve(true)));
  });
}

async function serve(profile, file) {
  await ensureCodeServer().catch((error) => {
    throw new SetupError(
      `No editor could be opened. ${error.message}\n` +
        `Or install VS Code (https://code.visualstudio.com), run "Extensions: Install from VSIX" ` +
        `in it, and choose ${vsix}`,
    );
  });
  await installExtensions(profile, [vsix]);

  const interrupted = new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => resolve(true));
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
  const profile = createProfile(join(homedir(), `.${manifest.name}-example`));
  const file = copyExample(profile.workspace);
  say(`Your copy of the exercise is ${file}`);
  say('In the editor, click "Start Socratic session" above the task.');

  const launcher =
    !values.browser &&
    hasDisplay() &&
    ((await findInstalledEditor(profile)) ?? (await downloadEditor())?.launcher);
  await (launcher ? openOnDesktop(launcher, profile, file) : serve(profile, file));
  return 0;
});
