/** One program and its arguments, without quotes. */
export interface SimpleCommand {
  words: string[];
  /** Its output only feeds the next command. */
  piped: boolean;
}

const token = /(?:"[^"]*"|'[^']*'|\\[ '()&]|\d?>&\d|[^\s;&|])+|\|\||[;&|\n]/g;
const separator = /^(?:\|\||[;&|\n])$/;
/** Inside single quotes, PowerShell writes an apostrophe twice. */
const quoting = /"([^"]*)"|'((?:[^']|'')*)'|\\([ '()&[\]!])/g;
const windowsPath = /^(?:[a-z]:|\.{1,2}|\\)\\/i;

/** These only wrap the command that follows. Alone, `env` prints every secret there is. */
const wrappers = [
  /^(?:\w+=\S*|time|winpty|(?:\/usr\/bin\/)?env|timeout \d+s?) /,
  /^(?:\S*[\\/])?(?:conda|mamba|micromamba)(?:\.exe|\.bat)? run (?:(?:-n|--name|-p|--prefix) \S+ |--[\w-]+ )*/i,
  /^(?:uv|poetry|pipenv|pdm) run (?=(?:python|pytest))/,
  /^valgrind (?:-\S+ )*/,
];

/** The commands on a line of bash, zsh or PowerShell. */
export function commandsIn(line: string): SimpleCommand[] {
  const commands: SimpleCommand[] = [];
  let words: string[] = [];
  for (const [text] of `${line}\n`.matchAll(token)) {
    if (!separator.test(text)) {
      words.push(unquoted(text));
      continue;
    }
    if (words.length > 0) commands.push({ words: unwrapped(words), piped: text === "|" });
    words = [];
  }
  return commands;
}

function unquoted(word: string): string {
  return word.replace(quoting, (whole, double?: string, single?: string, escaped?: string) => {
    if (escaped) return windowsPath.test(word) ? whole : escaped;
    return double ?? single?.replaceAll("''", "'") ?? "";
  });
}

function unwrapped(words: string[]): string[] {
  // With no space left inside a word, the spaces in a match count its words.
  const line = words.map((word) => word.replace(/\s/g, "_")).join(" ");
  const wrapper = wrappers.map((pattern) => pattern.exec(line)?.[0]).find(Boolean);
  return wrapper ? unwrapped(words.slice(wrapper.split(" ").length - 1)) : words;
}
