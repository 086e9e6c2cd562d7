import { readFile } from "node:fs/promises";

/** A module hook that imports Markdown, and any file named with `?raw`, as text, as the build does. */
export async function load(url, context, nextLoad) {
  const file = new URL(url);
  if (!file.pathname.endsWith(".md") && !file.searchParams.has("raw"))
    return nextLoad(url, context);
  const source = `export default ${JSON.stringify(await readFile(file, "utf8"))}`;
  return { format: "module", source, shortCircuit: true };
}
