// Writes the Python wheel of jupyter/ with the built engine inside. It needs no Python.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join, sep } from "node:path";
import { zipSync } from "fflate";
import { parse } from "smol-toml";
import { manifest, root, say, wheel } from "./lib/project.mjs";

const built = [
  "jupyter.cjs",
  "documentText.cjs",
  "notebookWidget.js",
  "notebookPage.js",
  "notebookPage.css",
];
const content = ["handbook", "exercises", "practice"];
const about = `socratic_tutor-${manifest.version}.dist-info`;

const read = (path) => readFileSync(join(root, path));
const lines = (...rows) => Buffer.from(rows.map((row) => `${row}\n`).join(""));
const filesIn = (folder) =>
  readdirSync(join(root, folder), { recursive: true })
    .filter((file) => !file.includes("__pycache__") && statSync(join(root, folder, file)).isFile())
    .map((file) => `${folder}/${file.replaceAll(sep, "/")}`);

const { project } = parse(String(read("jupyter/pyproject.toml")));
const engine = [...built.map((name) => `dist/${name}`), ...content.flatMap(filesIn)];
const files = Object.fromEntries([
  ...filesIn("jupyter/socratic_tutor").map((path) => [path.replace("jupyter/", ""), read(path)]),
  ...engine.map((path) => [`socratic_tutor/bundled/${path}`, read(path)]),
  ...["LICENSE", "dist/licences.txt"].map((path) => [`${about}/${basename(path)}`, read(path)]),
]);
files[`${about}/METADATA`] = lines(
  "Metadata-Version: 2.1",
  `Name: ${project.name}`,
  `Version: ${manifest.version}`,
  `Summary: ${project.description}`,
  `License: ${manifest.license}`,
  `Requires-Python: ${project["requires-python"]}`,
  ...project.dependencies.map((dependency) => `Requires-Dist: ${dependency}`),
);
files[`${about}/WHEEL`] = lines(
  "Wheel-Version: 1.0",
  "Generator: socratic-tutor",
  "Root-Is-Purelib: true",
  "Tag: py3-none-any",
);
files[`${about}/RECORD`] = lines(
  ...Object.entries(files).map(
    ([path, bytes]) =>
      `"${path}",sha256=${createHash("sha256").update(bytes).digest("base64url")},${bytes.length}`,
  ),
  `${about}/RECORD,,`,
);

const out = join(process.argv[2] ?? root, basename(wheel));
writeFileSync(out, zipSync(files));
say(`Wrote ${out}`);
