// Old Node versions must be able to parse this file, and whatever is imported beside it.
import { readFileSync } from "node:fs";

/** Compares the first dotted number in each string, so a range such as ">=20.19" will do. */
export function isAtLeast(version, minimum) {
  const [have, need] = [version, minimum].map((text) => /\d+(\.\d+)+/.exec(text)[0]);
  return have.localeCompare(need, "en", { numeric: true }) >= 0;
}

export function requireSupportedNode() {
  const { engines } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url)));
  if (isAtLeast(process.version, engines.node)) return;
  console.error(
    `This project needs Node ${engines.node}, and this is ${process.version}. ` +
      "Install a newer one from https://nodejs.org and try again.",
  );
  process.exit(1);
}
