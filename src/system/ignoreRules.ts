import { existsSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import ignore from "ignore";
import { readTextFile } from "./textFile";

const alwaysIgnored = /(?:^|\/)(?:\.git|node_modules|\.?venv|site-packages|__pycache__)\//;
const largestRuleFile = 1_000_000;

/** Whether git's rules ignore a file: those from its repository's top down to its own folder. */
export async function isIgnoredFile(base: string, path: string): Promise<boolean> {
  if (alwaysIgnored.test(path)) return true;
  const file = join(base, path);
  const top = repositoryTop(base) ?? base;
  const ruleFiles: [folder: string, name: string][] = [];
  for (let folder = dirname(file); ; folder = dirname(folder)) {
    ruleFiles.unshift([folder, ".gitignore"]);
    if (relative(top, folder) === "" || folder === dirname(folder)) break;
  }
  let ignored = false;
  for (const [folder, name] of [[top, ".git/info/exclude"] as const, ...ruleFiles]) {
    const rules = await readTextFile(join(folder, name), largestRuleFile).catch(() => "");
    const verdict = ignore().add(rules).test(relative(folder, file).split(sep).join("/"));
    ignored = verdict.ignored || (ignored && !verdict.unignored);
  }
  return ignored;
}

export function repositoryTop(folder: string): string | undefined {
  if (existsSync(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? undefined : repositoryTop(dirname(folder));
}
