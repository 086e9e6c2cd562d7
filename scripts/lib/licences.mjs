import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** The bundles carry other people's code, so they must carry its licences too. */
export function writeLicences(inputs, file) {
  const folders = inputs.flatMap(
    (input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? [],
  );
  const notices = [...new Set(folders)].map((folder) => {
    const { name, version, license } = JSON.parse(
      readFileSync(join(folder, "package.json"), "utf8"),
    );
    // A package may keep the licences of what it has bundled itself in a folder of their own.
    const bundled = join("dist", "licenses");
    const inner = existsSync(join(folder, bundled)) ? readdirSync(join(folder, bundled)) : [];
    const texts = readdirSync(folder)
      .filter((entry) => /^(licen[cs]e|notice)/i.test(entry))
      .concat(inner.map((entry) => join(bundled, entry)))
      .map((entry) => readFileSync(join(folder, entry), "utf8").trim());
    return [`${name} ${version} (${license})`, ...texts].join("\n\n");
  });
  writeFileSync(file, `${notices.toSorted().join(`\n\n${"-".repeat(72)}\n\n`)}\n`);
}
