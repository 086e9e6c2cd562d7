// Builds on install. In a global install from git, npm gives the clone none of its dependencies.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

if (!existsSync("node_modules/esbuild")) {
  execSync("npm ci --global=false --location=project --prefix . --include=dev --ignore-scripts", {
    stdio: "inherit",
  });
}
await import("../esbuild.config.mjs");
