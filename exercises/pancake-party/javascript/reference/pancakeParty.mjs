import { readFileSync } from "node:fs";

const lines = readFileSync(0, "utf8").split(/\r?\n/);
const adults = Number(lines[0]);
const children = Number(lines[1]);
console.log(`Make ${(adults + children) * 3} pancakes`);
