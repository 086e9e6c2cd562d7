import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../../scripts/lib/project.mjs";

export const demo = readFileSync(join(root, "jupyter", "demo.ipynb"), "utf8");

/** The text of each cell of the demonstration notebook, by its id. */
export const cells: Record<string, string> = Object.fromEntries(
  JSON.parse(demo).cells.map(({ id, source }) => [id, source.join("")]),
);

export const fixedAverage = cells.average.replace(" + 1", "");
export const fixedWarm = cells.warm.replace("        return count", "    return count");
