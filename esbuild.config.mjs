import { readFile } from "node:fs/promises";
import { build } from "esbuild";
import { writeExtensionPage } from "./scripts/lib/extensionPage.mjs";
import { writeLicences } from "./scripts/lib/licences.mjs";

/** An import that ends in `?raw` gives the file's text, as it does in Vitest. */
const rawImports = {
  name: "raw-imports",
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.(py|cjs|mjs|java|c)$/ }, async ({ path, suffix }) =>
      suffix === "?raw" ? { contents: await readFile(path), loader: "text" } : undefined,
    ),
};

/** Secretlint loads a large library to open key files, which masking never asks of it. */
const withoutKeyFileReader = {
  name: "without-key-file-reader",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\.\/index-/ }, ({ kind, importer }) =>
      kind === "dynamic-import" && importer.includes("secretlint") ? { external: true } : undefined,
    ),
};

const common = {
  bundle: true,
  minify: true,
  plugins: [rawImports, withoutKeyFileReader],
  sourcemap: "linked",
  loader: { ".md": "text" },
  metafile: true,
  logLevel: "warning",
};
const node = {
  ...common,
  platform: "node",
  format: "cjs",
  target: "node20",
  outdir: "dist",
  outExtension: { ".js": ".cjs" },
};

/** Keeps the language client in a file of its own, so that activation need not even parse it. */
const connectionApart = {
  name: "connection-apart",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\.\/connection$/ }, ({ kind }) =>
      kind === "dynamic-import" ? { path: "./connection.cjs", external: true } : undefined,
    ),
};

/** Otherwise each file that imports `vscode` gets a copy of the whole API, which is most of activation. */
const oneVscode = {
  name: "one-vscode",
  setup(bundler) {
    bundler.onResolve({ filter: /^vscode$/ }, ({ kind, namespace }) =>
      kind === "import-statement" && namespace === "file"
        ? { path: "vscode", namespace: "api" }
        : undefined,
    );
    bundler.onLoad({ filter: /^/, namespace: "api" }, () => ({
      contents: 'export * from "vscode";',
    }));
  },
};

const builds = await Promise.all([
  build({
    ...node,
    entryPoints: { extension: "src/extension/main.ts", connection: "src/extension/connection.ts" },
    external: ["vscode"],
    supported: { "dynamic-import": false },
    plugins: [connectionApart, oneVscode],
  }),
  build({ ...node, entryPoints: { server: "src/lsp/main.ts", jupyter: "src/jupyter/main.ts" } }),
  build({
    ...node,
    entryPoints: { documentText: "src/system/programs/documentText.ts" },
    // It decodes pictures, and only text is wanted.
    external: ["#pdfjs-decoders"],
    logOverride: { "empty-import-meta": "silent" },
  }),
  build({
    ...node,
    entryPoints: { socratic: "src/cli/main.ts" },
    banner: { js: "#!/usr/bin/env node" },
  }),
  build({
    ...common,
    entryPoints: { webview: "src/webview/main.tsx", notebookPage: "src/webview/notebook/main.tsx" },
    outdir: "dist",
    format: "iife",
    target: "es2022",
  }),
  build({
    ...common,
    entryPoints: { notebookWidget: "src/webview/notebook/widget.ts" },
    outdir: "dist",
    format: "esm",
    target: "es2022",
    sourcemap: false,
  }),
]);
writeLicences(
  builds.flatMap(({ metafile }) => Object.keys(metafile.inputs)),
  "dist/licences.txt",
);
writeExtensionPage("docs/overview.md", "dist/page.md");
writeExtensionPage("CHANGELOG.md", "dist/changes.md");
