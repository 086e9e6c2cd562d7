/** File name endings by VS Code's language id, the usual one first. */
const endings: Record<string, readonly string[]> = {
  python: ["py"],
  javascript: ["js", "mjs", "cjs", "jsx"],
  typescript: ["ts", "mts", "tsx"],
  java: ["java"],
  c: ["c", "h"],
  cpp: ["cpp", "cc", "cxx", "hpp"],
  csharp: ["cs"],
  go: ["go"],
  rust: ["rs"],
  dart: ["dart"],
  kotlin: ["kt"],
  swift: ["swift"],
  ruby: ["rb"],
  php: ["php"],
  r: ["r"],
  lua: ["lua"],
  haskell: ["hs"],
  shellscript: ["sh"],
  sql: ["sql"],
  html: ["html"],
  css: ["css"],
  markdown: ["md"],
};

export function extensionOf(language: string): string {
  return (Object.hasOwn(endings, language) && endings[language]?.[0]) || "txt";
}

export function languageOf(path: string): string {
  const ending = path.slice(path.lastIndexOf(".") + 1).toLowerCase();
  return Object.keys(endings).find((id) => endings[id]?.includes(ending)) ?? "plaintext";
}
