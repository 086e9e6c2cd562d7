import { limits } from "../tutor/limits";
import { hash } from "../tutor/text/fingerprint";
import { maskPrivate } from "./sharing/masks";

const mark = / \[task (\w{1,8}\.\w{1,8})\]$/;

/** The same for one task however it is spaced or punctuated, with its code or without. */
export function taskIdentity(text: string): string {
  const marked = mark.exec(text)?.[1];
  if (marked) return marked;
  const masked = maskPrivate(text.slice(0, limits.task)).toLowerCase();
  return hash(masked.match(/[\p{L}\p{M}\p{N}]+|[+*/%<>=]|(?<!\p{L})-/gu)?.join(" ") ?? masked);
}

/** Tasks may differ only in their code, so one that has lost its code says which it was. */
export function markedAs(original: string, withoutCode: string): string {
  return `${withoutCode} [task ${taskIdentity(original)}]`;
}
