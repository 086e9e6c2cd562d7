// @socratic-task Read two lines: the number of adults, then the number of children.
// Everyone eats 3 pancakes. Print how many to make. For 2 adults and 4 children, print
// "Make 18 pancakes".

import { readFileSync } from "node:fs";

const lines = readFileSync(0, "utf8").split(/\r?\n/);
const adults = lines[0];
const children = lines[1];
