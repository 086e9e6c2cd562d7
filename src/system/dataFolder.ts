import { resolve } from "node:path";
import { thisPlatform } from "./platform";

/** Where the tutor keeps its data: the system's usual place, unless SOCRATIC_HOME is set. */
export function dataFolder({ env, paths, appData } = thisPlatform()): string {
  return env.SOCRATIC_HOME ? resolve(env.SOCRATIC_HOME) : paths.join(appData, "socratic-tutor");
}
