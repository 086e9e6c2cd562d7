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

const lineComments = {
  "//": "javascript javascriptreact typescript typescriptreact c cpp csharp java go rust dart kotlin swift php objective-c groovy scala fsharp zig",
  "#": "python ruby shellscript r julia perl powershell yaml elixir nim gdscript coffeescript makefile",
  "--": "sql lua haskell elm ada",
};
const lineCommentByLanguage = new Map(
  Object.entries(lineComments).flatMap(([opener, languages]) =>
    languages.split(" ").map((language) => [language, opener] as const),
  ),
);

export function lineCommentOf(language: string): string | undefined {
  return lineCommentByLanguage.get(language);
}
