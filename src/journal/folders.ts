import { join } from "node:path";
import { dataFolder } from "../system/dataFolder";

export function journalFolder(): string {
  return join(dataFolder(), "journals");
}

/** What a learner chose for each notebook in Jupyter. */
export function notebookFolder(): string {
  return join(dataFolder(), "notebooks");
}
