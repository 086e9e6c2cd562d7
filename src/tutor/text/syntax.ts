/** The little that the engine needs to know of a language in order to ignore its layout. */
export interface Syntax {
  lineComment: "#" | "//" | "--" | undefined;
  /** `indentation` implies that line breaks matter too. */
  layout: "free" | "lines" | "indentation";
  /** Formatters swap one kind of quote for the other. */
  eitherQuote: boolean;
  optionalSemicolons: boolean;
  /** The brackets in which a last comma is the formatter's. Elsewhere it is a mistake. */
  trailingCommasIn: string;
}

const words = (list: string): ReadonlySet<string> => new Set(list.split(" "));

const scripts = "javascript javascriptreact typescript typescriptreact";
const slashComments = words(
  `${scripts} c cpp csharp java go rust dart kotlin swift php objective-c groovy scala fsharp zig`,
);
const hashComments = words(
  "python ruby shellscript r julia perl powershell yaml elixir nim gdscript coffeescript makefile",
);
const dashComments = words("sql lua haskell elm ada");
const indented = words(
  "python yaml haskell elm fsharp nim gdscript coffeescript scala makefile sass jade",
);
const lineBased = words("ruby shellscript r julia powershell elixir matlab vb bat");
const freeForm = words("html css xml json sql lua pascal clojure scheme racket ocaml perl");
const eitherQuote = words(`${scripts} python dart`);
const optionalSemicolons = words(`${scripts} go`);
const noTrailingCommas = words("json sql haskell elm pascal r");
const bracedTrailingCommas = words("c cpp csharp java objective-c lua");

export function syntaxOf(language: string): Syntax {
  return {
    lineComment: lineComment(language),
    layout: layout(language),
    eitherQuote: eitherQuote.has(language),
    optionalSemicolons: optionalSemicolons.has(language),
    trailingCommasIn: trailingCommasIn(language),
  };
}

function lineComment(language: string): Syntax["lineComment"] {
  if (slashComments.has(language)) return "//";
  if (hashComments.has(language)) return "#";
  return dashComments.has(language) ? "--" : undefined;
}

function trailingCommasIn(language: string): string {
  if (noTrailingCommas.has(language)) return "";
  return bracedTrailingCommas.has(language) ? "{" : "([{";
}

function layout(language: string): Syntax["layout"] {
  if (indented.has(language)) return "indentation";
  if (lineBased.has(language)) return "lines";
  if (slashComments.has(language) || freeForm.has(language)) return "free";
  // In an unknown language, a needless look costs less than a missed revision.
  return "indentation";
}
