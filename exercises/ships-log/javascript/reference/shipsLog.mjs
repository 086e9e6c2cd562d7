import fs from "node:fs";

export function addEntry(path, entry) {
  fs.appendFileSync(path, entry + "\n");
  const text = fs.readFileSync(path, "utf8");
  return text.split("\n").length - 1;
}
