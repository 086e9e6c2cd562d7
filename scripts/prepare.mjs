// Builds on install, and mends the two things that npm gets wrong in a global install from git.
import { execSync } from "node:child_process";
import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";

// It gives its temporary clone none of the dependencies.
if (!existsSync("node_modules/esbuild")) {
  const options = "--global=false --location=project --prefix . --include=dev --ignore-scripts";
  execSync(`npm ci ${options}`, { stdio: "inherit" });
}
await import("../esbuild.config.mjs");

// And it leaves a link to that clone, soon to be deleted, where it is about to unpack the package.
const {
  npm_config_global_prefix: prefix,
  npm_package_name: name,
  npm_lifecycle_event: event,
} = process.env;
const clone = realpathSync(".");
if (event === "prepare" && prefix && basename(clone).startsWith("git-clone")) {
  const installed = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", name);
  if (existsSync(installed) && realpathSync(installed) === clone) {
    unlinkSync(installed);
    mkdirSync(installed);
  }
}
