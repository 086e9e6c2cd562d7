import { existsSync } from "node:fs";
import { join } from "node:path";
import { findProgram, must } from "./programs.mjs";
import { readJson, root, say, SetupError } from "./project.mjs";

function matchesLockFile() {
  const { packages } = readJson(join(root, "package-lock.json"));
  return Object.entries(packages).every(([folder, { version, optional }]) => {
    if (folder === "") return true;
    const file = join(root, folder, "package.json");
    return existsSync(file) ? readJson(file).version === version : optional;
  });
}

export async function ensureDependencies() {
  if (matchesLockFile()) return;
  say("Installing dependencies (npm ci)");
  await must(
    ["npm", "ci", "--include=dev", "--no-audit", "--no-fund"],
    "Installing dependencies failed. Check your connection to the npm registry and try again.",
  );
}

export async function buildPackage() {
  say("Building the extension (npm run package)");
  await must(["npm", "run", "package"], "The build failed; its output is above.");
}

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
  await must([...apt, "update"], advice, options);
  await must([...apt, "install", "-y", "--no-install-recommends", ...packages], advice, options);
}

export async function ensureLinuxProgram(program, debianPackage) {
  if (process.platform === "linux" && !findProgram(program)) {
    await installSystemPackages(debianPackage);
  }
}
