/** A fence longer than any run of backticks inside, so that the text stays text. */
export function fenced(text: string, language = "text"): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language.replace(/[^\w+#-]/g, "")}\n${text.trimEnd()}\n${fence}`;
}

/** Plain code spans are kept, since nothing in them has a meaning; all else is escaped. */
export function escapeMarkdown(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .replace(/(?<!`)`[^`|<]+`(?!`)|[\\`*_[\]<>&|~]|^[#+-]/g, (found) =>
      found.length > 1 ? found : `\\${found}`,
    );
}
