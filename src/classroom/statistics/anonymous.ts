import { sourceTokens } from "../../tutor/source/tokens";
import type { FailingProgram } from "./failure";

/** Fit to project: without comments and docstrings, where people sign, or the learner's name. Lines keep their numbers. */
export function anonymous(program: FailingProgram, learner: string): FailingProgram {
  const { code, language, holdsChecks, table } = program;
  const tokens = sourceTokens(code, language);
  let bare = "";
  let copied = 0;
  for (const { kind, text, start } of tokens) {
    const startsLine = /(?:^|\n)[ \t]*$/.test(code.slice(Math.max(0, start - 200), start));
    if (kind !== "comment" && !(startsLine && /^(?:"""|''')/.test(text))) continue;
    bare += code.slice(copied, start) + text.replace(/[^\n]/g, "");
    copied = start + text.length;
  }
  bare += code.slice(copied);
  if (holdsChecks) bare = bare.replace(/^(?:console\.)?assert\b.*/gm, "");
  const unnamed = withoutName(learner);
  return {
    ...program,
    code: unnamed(bare),
    table: table && {
      ...table,
      start: unnamed(table.start),
      rows: table.rows.map(({ line, changed, printed }) => ({
        line,
        changed: unnamed(changed),
        printed: unnamed(printed),
      })),
      ending: unnamed(table.ending),
    },
  };
}

/** Only with its capital, or a Max would lose every `max`. */
export function withoutName(learner: string): (text: string) => string {
  const parts = (learner.match(/[\p{L}\p{M}]{2,}/gu) ?? []).map((part) =>
    part.replace(/^./u, (first) => first.toUpperCase()),
  );
  if (parts.length === 0) return (text) => text;
  const name = new RegExp(`(?<![\\p{L}\\p{M}])(?:${parts.join("|")})(?![\\p{L}\\p{M}])`, "gu");
  return (text) => text.replace(name, "[name]");
}
