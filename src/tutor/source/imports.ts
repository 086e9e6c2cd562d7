import { sourceTokens } from "./tokens";

type Finder = (code: string) => string[];

function captures(code: string, pattern: RegExp): string[] {
  return [...code.matchAll(pattern)].map(([, captured = ""]) => captured);
}

const python: Finder = (code) => {
  const plain = captures(code, /^[ \t]*import ([\w., ]{1,200})/gm).flatMap((list) =>
    list.split(","),
  );
  const fromImport =
    /^[ \t]*from ([\w.]{1,200}) +import\b *(?:\(([\w,\s]{0,2000})|([\w, ]{0,200}))/gm;
  const from = [...code.matchAll(fromImport)].flatMap(([, module = "", bracketed, bare = ""]) => {
    const prefix = module.endsWith(".") ? module : `${module}.`;
    const names = (bracketed ?? bare).split(",").map((name) => name.trim());
    return [module, ...names.filter(Boolean).map((name) => prefix + name)];
  });
  return [...plain, ...from].flatMap((name) => {
    const [, dots = "", module = ""] = /^(\.*)([\w.]*)/.exec(name.trim()) ?? [];
    const path = "../".repeat(Math.max(0, dots.length - 1)) + module.replaceAll(".", "/");
    return module ? [`${path}.py`, `${path}/__init__.py`] : [];
  });
};

const script: Finder = (code) =>
  captures(code, /\b(?:from|import|require)[ (]{0,3}["'](\.{1,2}\/[^"'\n]{1,200})["']/g).flatMap(
    (path) =>
      /\.[cm]?[jt]sx?$/.test(path)
        ? [path, path.replace(/js(x?)$/, "ts$1")]
        : [".js", ".ts", ".jsx", ".tsx", "/index.js", "/index.ts"].map((ending) => path + ending),
  );

const header: Finder = (code) =>
  captures(code, /^[ \t]*#[ \t]*include "([^"\n]{1,200})"/gm).flatMap((path) => [
    path,
    ...[".c", ".cpp"].map((ending) => path.replace(/\.h(?:pp)?$/, ending)),
  ]);

const finders: Record<string, Finder> = {
  python,
  javascript: script,
  javascriptreact: script,
  typescript: script,
  typescriptreact: script,
  c: header,
  cpp: header,
  // Classes of one package need no import, so any class name may be a file beside this one.
  java: (code) =>
    captures(code, /\b([A-Z][a-z]\w{0,60})(?=[ .(<[])/g).map((name) => `${name}.java`),
  rust: (code) =>
    captures(code, /^[ \t]*(?:pub )?mod (\w{1,100});/gm).flatMap((name) => [
      `${name}.rs`,
      `${name}/mod.rs`,
    ]),
  dart: (code) => captures(code, /^import ["']([\w./-]{1,200}\.dart)["']/gm),
  ruby: (code) =>
    captures(code, /^require_relative ["']([\w./-]{1,200})["']/gm).map((path) => `${path}.rb`),
};

const mostCandidates = 60;
const awaitsPath = /\b(?:from|import|require|require_relative|include)[ (]*$/;

/** Without comments, joined lines, and strings other than the path of an import. */
function codeAlone(source: string, language: string): string {
  const code =
    language === "ruby" ? source.replace(/^=begin\b[^]*?(?:^=end|(?![^]))/gm, "") : source;
  let kept = "";
  let end = 0;
  for (const { kind, text, start } of sourceTokens(code, language)) {
    if (kind !== "comment" && kind !== "string") continue;
    const before = code.slice(end, start);
    const isPath = /^["'][^"'\n]+["']$/.test(text) && awaitsPath.test(before.slice(-30));
    kept += before + (isPath ? text : kind === "string" ? '""' : " ");
    end = start + text.length;
  }
  return (kept + code.slice(end)).replaceAll("\\\n", " ");
}

/** Paths, relative to the file's own folder, that its imports may refer to. */
export function importCandidates(code: string, language: string): string[] {
  const found = Object.hasOwn(finders, language)
    ? finders[language]?.(codeAlone(code, language))
    : undefined;
  return [...new Set(found)].slice(0, mostCandidates);
}
