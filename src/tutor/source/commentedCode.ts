const statements = [
  /^(?:def|class|for|while|if|elif|else|try|except|finally|with)\b.*:$/,
  /^(?:import [\w.]+(?: as \w+)?|from [\w.]+ import .+|pass|break|continue)$/,
  /^return(?: \S+)?$|^return .*[-+*/%=<>([]/,
  /^(?:(?:let|const|var) )?[\w.[\]]+(?:, ?\w+)* ?(?:[-+*/%:]?=|<-) ?[^=>\s]/,
  /^[\w.]+\(.*\)$/,
  /^[})\]].{0,40}$|\{$/,
  /[=()[\]].*;$|^\w+ \w+;$|(?:\+\+|--);$/,
];
/** Three ordinary words in a row, which a line of code hardly has outside its strings. */
const prose =
  /(?:^|\s)(?:(?!(?:in|is|not|and|or|if|else|for|as|new|return|public|private|static|void|const)\s)\p{L}+,? ){2}\p{L}+(?:[\s.]|$)/u;
const sentence = /^\p{Lu}\p{Ll}+ \p{Ll}+ [^=]/u;
/** A worked example, as in `total([1, 2]) -> 3` or `half(8) = 4`. */
const example = /^[\w.]+\(.*\) *(?:==?|->|=>|→|returns|gives|is)\s/;
const leadsOn = /(?:[:,]|\b(?:examples?|e\.g\.|with|where|when|given|like|as|using))$/i;
const nestedComment = /^(?:#|\/\/)/;

function isStatement(line: string): boolean {
  const bare = line
    .replace(/"[^"]*"|'[^']*'/g, '""')
    .replace(/\s(?:#|\/\/) .*/, "")
    .trim();
  if (bare.length > 200 || [prose, sentence, example].some((shape) => shape.test(bare)))
    return false;
  return statements.some((shape) => shape.test(bare));
}

/**
 * Code that is switched off right under a task's comment looks like more of the comment.
 * Code that the task's own words lead up to, or go on after, is part of the task.
 */
export function withoutCommentedCode(lines: string[]): string[] {
  const isBlank = (line: string): boolean => line.trim() === "";
  const lastProse = lines.findLastIndex(
    (line, index) =>
      index === 0 || !(isBlank(line) || isStatement(line) || nestedComment.test(line.trim())),
  );
  const first = lines.findIndex((line, index) => index > lastProse && !isBlank(line));
  if (first < 0 || !lines.slice(first).some(isStatement)) return lines;
  if (!leadsOn.test(lines[lastProse]?.trim() ?? "")) return lines.slice(0, first);
  const gap = lines.findIndex((line, index) => index > first && isBlank(line));
  return gap < 0 ? lines : lines.slice(0, gap);
}
