import { parseDocument } from "yaml";
import { syntaxMistake, type YamlMistake } from "../yaml/readYaml";
import { nameAmong } from "../yaml/shape";

const topKey = /^(\p{L}[\p{L}\d_ -]*):/u;
/** More than a course may have, and each takes a parse of its own. */
const mostParts = 1_000;
const dash = /^ *-(?= |$)/;

/**
 * Takes out each top-level key and each entry of `tasks` that is not YAML by itself, so that one
 * stray colon or quote leaves the rest readable. Every line keeps its number.
 */
export function withoutBrokenParts(source: string): { source: string; mistakes: YamlMistake[] } {
  const lines = source.split("\n");
  const mistakes: YamlMistake[] = [];
  let parts = 0;
  /** `above` is what the part needs before it to be YAML. Returns whether it was broken. */
  const takeOut = ([from, to]: Span, above: string[], path: PropertyKey[]): boolean => {
    if (++parts > mostParts) return false;
    const part = lines.slice(from, to);
    const found = syntaxMistake([...above, ...part].join("\n"));
    if (!found) return false;
    const line = Math.min(to, from + Math.max(1, found.line - above.length));
    mistakes.push({ ...found, line, path, text: part.join("\n") });
    lines.fill("", from, to);
    return true;
  };

  const blocks = spans(lines, [0, lines.length], (line) => /^(?:[^\s#-]|-\S)/.test(line));
  for (const [index, [from, to]] of blocks.entries()) {
    if (index === 0 && lines[from]?.trim() === "---") continue;
    const key = topKey.exec(lines[from] ?? "")?.[1];
    // Nothing shows which key such a line was meant for.
    if (key === undefined) return { source, mistakes: [] };
    const first = lines.slice(from + 1, to).find((line) => !/^\s*(?:#|$)/.test(line));
    const lead = nameAmong(["tasks"], key) && dash.exec(first ?? "")?.[0];
    if (!lead) {
      takeOut([from, to], [], [key]);
      continue;
    }
    const isEntry = (line: string): boolean => (dash.exec(line)?.[0].length ?? 1e9) <= lead.length;
    for (const [place, entry] of spans(lines, [from + 1, to], isEntry).entries()) {
      const typed = lines.slice(...entry);
      if (takeOut(entry, ["tasks:", `${lead} {}`], ["tasks", place]))
        lines[entry[0]] = `${lead} ${JSON.stringify({ path: patternIn(typed) })}`;
    }
  }
  return parts > mostParts ? { source, mistakes: [] } : { source: lines.join("\n"), mistakes };
}

type Span = [from: number, to: number];

function spans(lines: string[], [from, to]: Span, starts: (line: string) => boolean): Span[] {
  const firsts = lines.slice(from, to).flatMap((line, index) => (starts(line) ? from + index : []));
  return firsts.map((first, index) => [first, firsts[index + 1] ?? to]);
}

/** A broken entry's files, if it plainly names them. */
function patternIn(entry: string[]): string | undefined {
  const [typed, ...others] = entry.flatMap((line) => /^[\s-]*path: (.*)/i.exec(line)?.[1] ?? []);
  if (typed === undefined || others.length > 0) return undefined;
  const { errors, contents } = parseDocument(typed, { schema: "failsafe" });
  return errors.length === 0 && contents && "value" in contents
    ? String(contents.value)
    : undefined;
}
