import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { root } from "../lib/project.mjs";

/** The editor loads CommonJS, which has no `import.meta`; helpers use it to find their files. */
const keepSourceLocations = {
  name: "keep-source-locations",
  setup(bundler) {
    bundler.onLoad({ filter: /\.(ts|mjs)$/ }, async ({ path }) => {
      if (path.includes("node_modules")) return undefined;
      const meta = { url: pathToFileURL(path).href, dirname: dirname(path), filename: path };
      const contents = (await readFile(path, "utf8")).replace(
        /import\.meta\.(url|dirname|filename)/g,
        (_, name) => JSON.stringify(meta[name]),
      );
      return { contents, loader: "ts" };
    });
  },
};

/** Bundles files of test/host into one module that exports `run`, and gives its path. */
export async function bundleHostSuite(files) {
  // Inside the project, so that the tests get the extension's own `vscode` object.
  const outfile = join(root, "dist", "host", "suite.cjs");
  const imports = files.map((file) => `import ${JSON.stringify(`./${file}`)};`);
  await build({
    stdin: {
      contents: [...imports, 'export { run } from "./harness";'].join("\n"),
      resolveDir: join(root, "test", "host"),
    },
    outfile,
    bundle: true,
    platform: "node",
    format: "cjs",
    external: ["vscode"],
    loader: { ".md": "text" },
    plugins: [keepSourceLocations],
    logLevel: "warning",
  });
  return outfile;
}
