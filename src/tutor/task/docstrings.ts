export interface DefinedFunction {
  name: string;
  /** Where it starts, with its comment. Counted from 1. */
  line: number;
  docstring?: string;
  /** Its body is still the starter's. */
  isUnwritten: boolean;
}

const mostFunctions = 100;
const definitions = [
  /\b(?:def|function\*?|fn|fun|func(?: \([^)]*\))?|class) +(\w+)/,
  /^\s*(?:export )?(?:const|let|var) (\w+) *= *(?:async )?(?:function|\([^)]*\) *=>|\w+ *=>)/,
  /^\s*(?!(?:return|else|new|throw|await|assert)\b)(?:[\w<>[\],:*&]+ +){1,6}[*&]*(\w+) *\([^;]*$/,
];
const placeholder = /^[ \t]*(?:pass|\.\.\.)[ \t]*$|\bTODO\b|not.?implemented|your code/im;
const headerLine =
  /^\W*(?:(?:name|author|student(?: id)?|e-?mail|date) *:|coding[:=]|(?:write )?your (?:solution|code) here).*\n?/gim;
const quoted = /^\s*[ru]?("""|''')([^]*?)\1/i;

/** The functions and classes of a file, by the look of their first lines. */
export function functionsIn(code: string, language: string): DefinedFunction[] {
  const lines = code.split("\n");
  const starts = lines
    .flatMap((line, index) => {
      const name = line.length < 300 ? nameDefinedBy(line, language) : undefined;
      return name ? { name, index } : [];
    })
    .slice(0, mostFunctions);
  return starts.map(({ name, index }, count) => {
    const body = lines.slice(index, starts[count + 1]?.index).join("\n");
    const above = language === "python" ? [] : commentAbove(lines, index);
    const afterHead = body.slice(body.search(/:[ \t]*(?:#.*)?\n/) + 1).replace(/^[ \t]*#.*/, "");
    const docstring =
      language === "python"
        ? quoted.exec(afterHead)?.[2]
        : above
            .map((line) => line.replace(/\*\/\s*$|^\s*(?:\/\*+|\/{3}|\*(?!\/))/g, ""))
            .join("\n");
    return {
      name,
      line: index + 1 - above.length,
      docstring: dedented(docstring ?? "") || undefined,
      isUnwritten: placeholder.test(body),
    };
  });
}

/** The docstring of the function at the caret, else of those still to be written, else of all. */
export function docstringTask(
  code: string,
  language: string,
  line = 1,
): { text: string; names: string[] } | undefined {
  const functions = functionsIn(code, language);
  const described = functions.filter(({ docstring = "" }) => isSentence(docstring));
  const atCaret = line > 1 ? functions.findLast((it) => it.line <= line) : undefined;
  const chosen = [
    described.filter((it) => it === atCaret),
    described.filter(({ isUnwritten }) => isUnwritten),
    described,
  ].find((found) => found.length > 0);
  if (!chosen) return undefined;
  return {
    text: chosen.map(({ name, docstring }) => `\`${name}\`: ${docstring}`).join("\n\n"),
    names: chosen.map(({ name }) => name),
  };
}

/** The docstring or comment that a file opens with, less the lines that say whose it is. */
export function openingComment(code: string): string | undefined {
  const head = /^(?:(?:#|\/\/).*\n|\n)*/.exec(code.slice(0, 20_000))?.[0] ?? "";
  const start = code.slice(head.length, 20_000);
  const block = /^\/\*+([^]*?)\*\//.exec(start)?.[1]?.replace(/^[ \t]*\*/gm, "");
  const lineComments = head.match(/(?<=^(?:#+|\/\/+)(?: |$)).*/gm)?.join("\n");
  return [quoted.exec(start)?.[2], block, lineComments]
    .map((text = "") => dedented(text.replace(headerLine, "")))
    .find((text) => isSentence(text) && !/copyright|licen[cs]e/i.test(text));
}

function isSentence(text: string): boolean {
  return text.length >= 12 && !/^(?:@|TODO\b)/.test(text);
}

function nameDefinedBy(line: string, language: string): string | undefined {
  if (language === "python") return /^\s*(?:async )?(?:def|class) +(\w+)/.exec(line)?.[1];
  if (/^\s*(?:\/[/*]|\*|#)/.test(line)) return undefined;
  return definitions.map((shape) => shape.exec(line)?.[1]).find(Boolean);
}

function commentAbove(lines: string[], index: number): string[] {
  const above = lines.slice(Math.max(0, index - 200), index);
  while (/^\s*@\w/.test(above.at(-1) ?? "")) above.pop();
  if (/\*\/\s*$/.test(above.at(-1) ?? "")) {
    const start = above.findLastIndex((line) => line.includes("/*"));
    return above[start]?.trimStart().startsWith("/*") ? above.slice(start) : [];
  }
  return above.slice(above.findLastIndex((line) => !/^\s*\/{3}/.test(line)) + 1);
}

function dedented(text: string): string {
  const [first = "", ...others] = text.split("\n");
  const margin = others.reduce(
    (least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least),
    Infinity,
  );
  return [first, ...others.map((line) => line.slice(margin).trimEnd())].join("\n").trim();
}
