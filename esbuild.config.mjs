import { build } from "esbuild";
import { writeLicences } from "./scripts/lib/licences.mjs";

const common = {
  bundle: true,
  minify: true,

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
  build({ ...node, entryPoints: { server: "src/server/main.ts" } }),
  build({
    ...node,
    entryPoints: { socratic: "src/cli/main.ts" },
    banner: { js: "#!/usr/bin/env node" },
  }),
  build({
    ...common,
    entryPoints: { webview: "src/webview/main.tsx" },
    outdir: "dist",
    format: "iife",
    target: "es2022",
  }),
]);
writeLicences(
  builds.flatMap(({ metafile }) => Object.keys(metafile.inputs)),
  "dist/licences.txt",
);
