// @socratic-task addEntry(path, entry) adds one line to the end of the log file at
// path, and makes the file if there is none. It returns the number of lines that the
// log then has.
// The code below has a bug. Find it and fix it.

import fs from "node:fs";

export function addEntry(path, entry) {
  fs.writeFileSync(path, entry + "\n");
  const text = fs.readFileSync(path, "utf8");
  return text.split("\n").length - 1;
}
