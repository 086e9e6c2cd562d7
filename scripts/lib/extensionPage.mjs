import { readFileSync, writeFileSync } from "node:fs";

/**
 * On an extension's page, VS Code shows only pictures and links that are on the web. So the page is
 * written without those that are in the package, which Open the guide shows instead.
 */
export function writeExtensionPage(source, file) {
  const page = readFileSync(source, "utf8")
    .replace(/^!\[.*\]\((?!https:).*\)\r?\n\s*/gm, "")
    .replace(/\[([^\]]+)\]\((?!https:|#)[^)\s]+\)/g, "$1");
  writeFileSync(file, page);
}
