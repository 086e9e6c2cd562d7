import { closestName } from "../yaml/shape";
import { courseFile } from "./schema";

/** Overlooking the other usual ending would lift every rule. */
export const courseFileNames = [courseFile, courseFile.replace(/yaml$/, "yml")];

/** Kept on purpose, or by a program, beside the real file or in its place. */
const setAside =
  /(?:^\.?#|~$|\b(?:bak|backup|old|orig|swp|tmp|example|sample|template|disabled|schema)\b)/i;

/** Whether a name is what an editor, a browser or a slip makes of the course file's. */
export function isMisnamed(name: string): boolean {
  if (courseFileNames.includes(name) || setAside.test(name) || name.startsWith("._")) return false;
  const words = name.toLowerCase().match(/\p{L}+/gu) ?? [];
  const has = (word: string): boolean => words.some((it) => closestName([word], it));
  const isYaml = words.some((it) => /^(?:ya?ml|ymal|yam|yalm)$/.test(it));
  if (isYaml) return has("socratic") && (has("course") || words.length === 2);
  return /^\.?socratic[._ -]?course(?:\.(?:txt|json))?$/i.test(name);
}

export function misnamedInWords(name: string): string {
  const hidden = /\.txt$/i.test(name) ? " Windows may be hiding its .txt." : "";
  return `${name} is not read, so none of its tasks or rules apply. Rename it to ${courseFile}.${hidden}`;
}
