import { cpSync, existsSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { findProgram, must } from "./programs.mjs";
import { agentModules, readJson, root, say, SetupError } from "./project.mjs";

function matchesLockFile(source, installed) {
  const { packages } = readJson(join(source, "package-lock.json"));
  return Object.entries(packages).every(([folder, { version, optional }]) => {
    if (folder === "") return true;
    const file = join(installed, folder, "package.json");
    return existsSync(file) ? readJson(file).version === version : optional;
  });
}

/** Installs the packages that `source` lists, in that folder or in another. */
async function ensurePackages(what, source, installed = source) {
  if (matchesLockFile(source, installed)) return;
  say(`Installing ${what} (npm ci)`);
  if (installed !== source) cpSync(source, installed, { recursive: true });
  await must(
    ["npm", "ci", "--prefix", installed, "--include=dev", "--no-audit", "--no-fund"],
    `Installing ${what} failed. Check your connection to the npm registry and try again.`,
    { cwd: installed },
  );
}

export async function ensureDependencies() {
  await ensurePackages("dependencies", root);
  await ensurePackages("Codex", join(root, "scripts", "agents"), dirname(agentModules));
}

export async function buildPackage() {
  say("Building the extension (npm run package)");
  await must(["npm", "run", "package"], "The build failed; its output is above.");
}

let hasPackageLists = false;

/** Installs Debian packages when run as root. Anyone else is told the command. */
export async function installSystemPackages(...packages) {
  const names = packages.join(" ");
  if (process.getuid?.() !== 0 || !findProgram("apt-get")) {
    throw new SetupError(`Install ${names} (on Debian: sudo apt-get install ${names}).`);
  }
  say(`Installing ${names} (apt-get)`);
  const apt = ["apt-get", "-o", "DPkg::Lock::Timeout=300"];
  const advice = `apt-get could not install ${names}. Install it by hand and try again.`;
  const options = { env: { DEBIAN_FRONTEND: "noninteractive" } };
  if (!hasPackageLists) await must([...apt, "update"], advice, options);
  hasPackageLists = true;
  await must([...apt, "install", "-y", "--no-install-recommends", ...packages], advice, options);
}

/** Makes `prefix` a new environment with these packages of conda-forge. */
export async function installFromConda(prefix, ...packages) {
  const names = packages.map((spec) => /^[\w-]+/.exec(spec)[0]).join(" and ");
  const conda = findProgram("micromamba", "mamba", "conda");
  if (!conda) {
    throw new SetupError(
      `Installing ${names} takes micromamba, mamba or conda, and none is on PATH. ` +
        "Install micromamba (https://mamba.readthedocs.io) and try again.",
    );
  }
  say(`Installing ${names} in ${prefix}`);
  const remove = () => rmSync(prefix, { recursive: true, force: true });
  remove();
  const create = [conda, "create", "-y", "-p", prefix, "--override-channels", "-c", "conda-forge"];
  try {
    await must([...create, ...packages], `Could not install ${names}. Check your connection.`);
  } catch (error) {
    remove();
    throw error;
  }
}
