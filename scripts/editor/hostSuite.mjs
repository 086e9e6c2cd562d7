import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { main, root, SetupError } from "../lib/project.mjs";
import { launchBrowser } from "./browser.mjs";
import { serveEditor } from "./codeServer.mjs";
import { bundleHostSuite } from "./hostBundle.mjs";
import { createTestProfile, writeFile } from "./profile.mjs";

const limitMinutes = 20;
const workbenchChatter =
  /builtin extensions|-connection|connection token|grace time|a socket|Browser is offline|Service Worker/;

async function runOnDesktop(executable, profile, suite) {
  const { runTests } = await import("@vscode/test-electron");
  return runTests({
    vscodeExecutablePath: executable,
    extensionDevelopmentPath: root,
    extensionTestsPath: suite,
    // A changed HOME hides the X server's key, and makes macOS ask for a new keychain.
    extensionTestsEnv: {
      XAUTHORITY: join(process.env.HOME ?? "", ".Xauthority"),
      ...process.env,
      ...profile.env,
    },
    launchArgs: [profile.workspace, ...profile.args, "--use-inmemory-secretstorage"],
  }).catch((error) => {
    console.error(error.message);
    return 1;
  });
}

async function runServed(profile, suite) {
  const server = await serveEditor(profile);
  let browser;
  try {
    browser = await launchBrowser();
    const page = await browser.newPage();
    let finish;
    const status = new Promise((resolve, reject) => {
      finish = resolve;
      const fail = (why) => reject(new SetupError(`The editor ${why}.`));
      page.on("crash", () => fail("crashed"));
      setTimeout(() => fail(`ran for ${limitMinutes} minutes`), limitMinutes * 60_000).unref();
    });
    await page.exposeFunction("codeAutomationExit", finish);
    await page.exposeFunction("codeAutomationLog", (_level, words) => {
      if (!workbenchChatter.test(words[0])) console.log(...words);
    });
    const url = server.url({ extensionDevelopmentPath: root, extensionTestsPath: suite });
    await page.goto(url, { waitUntil: "commit", timeout: 120_000 });
    return await status;
  } finally {
    // The server goes first, while all its descendants can still be found.
    await Promise.all([server.stop(), browser?.close()]);
  }
}

/** Prints what test/host/harness.ts recorded, and gives the counts under vitest's names. */
function report(resultsFile) {
  const lines = existsSync(resultsFile) ? readFileSync(resultsFile, "utf8").split("\n") : [];
  const results = lines.filter(Boolean).map((line) => JSON.parse(line));
  for (const { name, error } of results) {
    console.log(error === undefined ? ` ✓ ${name}` : ` ✗ ${name}\n${error}`);
  }
  const numFailedTests = results.filter(({ error }) => error !== undefined).length;
  return { numPassedTests: results.length - numFailedTests, numFailedTests };
}

main(async () => {
  const { values, positionals } = parseArgs({
    options: { desktop: { type: "string" }, counts: { type: "string" } },
    allowPositionals: true,
  });
  const files = readdirSync(join(root, "test", "host"))
    .filter((file) => file.endsWith(".host.ts"))
    .filter((file) => positionals.length === 0 || positionals.some((part) => file.includes(part)));
  if (files.length === 0) throw new SetupError("No test/host/*.host.ts file matches.");
  const suite = await bundleHostSuite(files);

  const profile = createTestProfile();
  const resultsFile = join(profile.folder, "results.jsonl");
  profile.env.SOCRATIC_HOST_RESULTS = resultsFile;
  let status, counts;
  try {
    status = await (values.desktop
      ? runOnDesktop(values.desktop, profile, suite)
      : runServed(profile, suite));
  } finally {
    counts = report(resultsFile);
    if (values.counts) writeFile(values.counts, JSON.stringify(counts));
    profile.remove();
  }
  return status === 0 && counts.numFailedTests === 0 && counts.numPassedTests > 0 ? 0 : 1;
});
