import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { installFromConda } from "../lib/install.mjs";
import { stopTree } from "../lib/processTree.mjs";
import { must, start, works } from "../lib/programs.mjs";
import { cache, manifest, SetupError } from "../lib/project.mjs";
import { writeFile } from "./profile.mjs";

const prefix = join(cache, "editor");
// The package's own launcher takes `node` from PATH and splits its arguments on spaces.
const entry = join(prefix, "share", "code-server", "out", "node", "entry.js");
const codeServer = [join(prefix, "bin", "node"), entry];

export const hasCodeServer = () => codeServer.every((file) => existsSync(file));

/** Installs conda-forge's code-server, which is VS Code served to a browser. */
export async function ensureCodeServer() {
  if (hasCodeServer()) return;
  if (process.platform === "win32") {
    throw new SetupError("code-server has no Windows build. Run this under WSL.");
  }
  // From 4.100 on, code-server 4.N is VS Code 1.N.
  await installFromConda(prefix, `code-server>=4.${manifest.engines.vscode.split(".")[1]}`);
  if (!works([codeServer[0], "--version"])) {
    rmSync(prefix, { recursive: true, force: true });
    throw new SetupError("conda-forge's code-server does not run on this system.");
  }
}

/** Options and environment that keep code-server away from the user's own configuration. */
function invocation(profile) {
  if (!existsSync(entry)) throw new SetupError("code-server is missing. `npm test` installs it.");
  const config = join(profile.folder, "code-server.yaml");
  writeFile(config, "cert: false\n");
  return {
    command: [...codeServer, ...profile.args, `--config=${config}`],
    env: { ...profile.env, EXTENSIONS_GALLERY: "{}", PORT: undefined, HASHED_PASSWORD: undefined },
  };
}

export async function installExtensions(profile, packages) {
  const { command, env } = invocation(profile);
  const installs = packages.map((file) => `--install-extension=${file}`);
  await must([...command, ...installs, "--force"], "The editor refused the extension.", { env });
}

/** Newer editors ignore a test suite named in the address without this; older ones refuse it. */
function testDriverArgs() {
  const known = readFileSync(join(entry, "..", "cli.js"), "utf8").includes("vscode-option");
  return known ? ["--vscode-option=enable-smoke-test-driver"] : [];
}

function listeningUrl(child) {
  return new Promise((resolve, reject) => {
    let output = "";
    const fail = (why) => reject(new SetupError(`${output}\ncode-server ${why}.`));
    const timer = setTimeout(() => fail("did not start within three minutes"), 180_000).unref();
    const read = (chunk) => {
      output = (output + chunk).slice(-4000);
      const url = /listening on (http:\S+)\s/.exec(output)?.[1];
      if (!url) return;
      clearTimeout(timer);
      resolve(url);
    };
    child.stdout.on("data", read);
    child.stderr.on("data", read);
    child.on("error", (error) => fail(`could not start: ${error.message}`));
    child.on("close", () => fail("stopped before it was ready"));
  });
}

/**
 * Serves the editor on loopback. Only throwaway test profiles may go without a `password`.
 * A `detached` server does not see Ctrl-C, so that `stop` can still find all its descendants.
 */
export async function serveEditor(profile, options = {}) {
  const { password, port = 0, askForTrust = false, detached = false } = options;
  const { command, env } = invocation(profile);
  const child = start(
    [
      ...command,
      `--bind-addr=127.0.0.1:${port}`,
      `--auth=${password ? "password" : "none"}`,
      "--disable-telemetry",
      "--disable-update-check",
      "--disable-proxy",
      "--disable-getting-started-override",
      ...(askForTrust ? [] : ["--disable-workspace-trust"]),
      ...(password ? [] : testDriverArgs()),
    ],
    { env: { ...env, PASSWORD: password }, stdio: ["ignore", "pipe", "pipe"], detached },
  );
  const exited = new Promise((resolve) => child.on("exit", resolve));
  const stop = () => stopTree(child.pid);
  const base = await listeningUrl(child).catch(async (error) => {
    await stop();
    throw error;
  });

  /** The address of a window on the workspace. `payload` maps workbench options to paths. */
  const url = (payload = {}) => {
    const address = new URL(base);
    address.searchParams.set("folder", profile.workspace);
    const entries = Object.entries(payload).map(([name, path]) => [
      name,
      `vscode-remote://${address.host}${pathToFileURL(path).pathname}`,
    ]);
    if (entries.length > 0) address.searchParams.set("payload", JSON.stringify(entries));
    return address.href;
  };
  return { url, pid: child.pid, exited, stop };
}
