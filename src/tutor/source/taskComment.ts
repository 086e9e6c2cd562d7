import { normaliseText } from "../text/clip";
import { withoutCommentedCode } from "./commentedCode";

export interface TaskComment {
  /** The marker's line, counted from 1. */
  line: number;
  text: string;
}

const marker = /@socratic-task(?![\w-])[ \t]*(?::|[-–—](?=\s))?/i;

/** Longer openers come before those that they begin with. */
const blocks: readonly (readonly [open: string, close: string])[] = [
  ['"""', '"""'],
  ["'''", "'''"],
  ["{{!--", "--}}"],
  ["<!--", "-->"],
  ["<%--", "--%>"],
  ["--[==[", "]==]"],
  ["--[=[", "]=]"],
  ["--[[", "]]"],
  ["{{!", "}}"],
  ["=begin", "=end"],
  ["=pod", "=cut"],
  ["/*", "*/"],
  ["(*", "*)"],
  ["@*", "*@"],
  ["{-", "-}"],
  ["{#", "#}"],
  ["<#", "#>"],
  ["#|", "|#"],
  ["#=", "=#"],
  ["%{", "%}"],
];

const leaderAtStart = /^\s*(#+['!]?|\/\/+!?|--+(?: \|)?|;+|%+|'|!+|::|\*>|@?rem\b|")/i;
const leaderAfterCode = /(?:^|[\s;{}):])(#+|\/\/+|--|;+|%+)\s*$/;
/** Visual Basic's and Fortran's comments after code. With no space after it, a quote opens a string. */
const spacedLeaderAfterCode = /[\w)"]\s+(['!])\s+$/;
/** A row of `#=====` is a rule, not Julia's block opener. */
const rule = /#==+|==+#/g;
const endOfTask = /^(?:test[ _-]?cases|tests)\s*:?$|^%%|^@(?:param|returns?|author|throws)\b/i;
/** As in `# Exercise 1 - @socratic-task`, and unlike a sentence that only mentions the marker. */
const label = /^[\p{L}\d ]{1,40}[-–—:.)]\s*$/u;
const decoration = /^[\s*#/=~_-]*$/;
/** How far above a marker its block comment may open, and how far below it the task may run. */
const reach = 200;
const mostMarkers = 200;

export function findTaskComments(source: string): TaskComment[] {
  const lines = normaliseText(source).split("\n");
  const found: TaskComment[] = [];
  let markers = 0;
  for (const [index, line] of lines.entries()) {
    const match = marker.exec(line);
    if (!match) continue;
    if (++markers > mostMarkers) break;
    const before = line.slice(Math.max(0, match.index - 500), match.index);
    const rest = [line.slice(match.index + match[0].length), ...below(lines, index)];
    const text = readTask(before, lines.slice(Math.max(0, index - reach), index), rest);
    if (text) found.push({ line: index + 1, text });
  }
  return found;
}

/** The task that a learner on `line` is working under: the nearest above, else the first. */
export function taskCommentAt(source: string, line = 1): TaskComment | undefined {
  const comments = findTaskComments(source);
  return comments.findLast((comment) => comment.line <= line) ?? comments[0];
}

function below(lines: string[], index: number): string[] {
  const following = lines.slice(index + 1, index + 1 + reach);
  const next = following.findIndex((line) => marker.test(line));
  return next < 0 ? following : following.slice(0, next);
}

function readTask(before: string, above: string[], rest: string[]): string {
  const close = closerOnLine(before) ?? closerFromAbove(above, before, rest);
  const leader = lineLeader(before);
  if (close === undefined && leader === undefined && before.trim() !== "") return "";
  let text: string;
  if (close !== undefined) text = tidy(blockBody(rest, close));
  else if (leader !== undefined) text = tidy(lineBody(rest, leader));
  else text = tidy(paragraph(rest));
  return text || commentBelow(rest.slice(1), close);
}

function closerOnLine(before: string): string | undefined {
  if (/^\s*\{\s*$/.test(before)) return "}";
  return blocks.find(([open, close]) => isOpen(before.replace(rule, ""), open, close))?.[1];
}

function closerFromAbove(above: string[], before: string, rest: string[]): string | undefined {
  const after = rest.join("\n");
  const starts = (open: string): boolean =>
    above.some((line) =>
      line
        .trimStart()
        .replace(/^[rRuU](?=["'])|^@\w+ /, "")
        .startsWith(open),
    );
  const text = [...above, before].join("\n").replace(rule, "");
  return blocks.find(
    ([open, close]) => starts(open) && isOpen(text, open, close) && after.includes(close),
  )?.[1];
}

function isOpen(text: string, open: string, close: string): boolean {
  if (open === close) return text.split(open).length % 2 === 0;
  const opened = text.lastIndexOf(open);
  return opened >= 0 && !text.includes(close, opened + open.length);
}

function lineLeader(before: string): string | undefined {
  const leader = leaderAtStart.exec(before);
  const between = before.slice(leader?.[0].length);
  if (leader && (decoration.test(between) || label.test(between))) {
    // A quote that touches the marker opens a string; Vim's comments leave a space.
    return leader[1] === '"' && before.endsWith('"') ? undefined : leader[1];
  }
  const found = spacedLeaderAfterCode.exec(before) ?? leaderAfterCode.exec(before);
  const code = before.slice(0, before.lastIndexOf(found?.[1] ?? ""));
  const insideString = /["'`]/.test(code.replace(/"[^"]*"|'[^']*'|`[^`]*`/g, ""));
  return insideString ? undefined : found?.[1];
}

function blockBody(rest: string[], close: string): string[] {
  const [body = ""] = rest.join("\n").split(close, 1);
  const [first = "", ...others] = (close === "*/" ? body.replace(/\*$/, "") : body).split("\n");
  const starred = close.includes("*") && others.every((line) => /^\s*(?:\*|$)/.test(line));
  return [first, ...(starred ? others.map((line) => line.replace(/^\s*\*+/, "")) : others)];
}

function lineBody([first = "", ...others]: string[], leader: string): string[] {
  const body = [first];
  for (const line of others) {
    const next = leaderAtStart.exec(line);
    const sameKind = next?.[1]?.[0]?.toLowerCase() === leader[0]?.toLowerCase();
    if (!next || !sameKind || /^\s*#(?:include|define|import|pragma|region|\[)/.test(line)) break;
    body.push(line.slice(next[0].length));
  }
  return withoutCommentedCode(body);
}

/** A bare marker, as in Markdown or plain text, takes the paragraph that it starts. */
function paragraph([first = "", ...others]: string[]): string[] {
  const end = others.findIndex((line) => line.trim() === "");
  return [first, ...(end < 0 ? others : others.slice(0, end))];
}

/** A marker that stands alone may be followed by a separate comment or docstring. */
function commentBelow(lines: string[], ownCloser: string | undefined): string {
  const start = lines.findIndex((line) => ![ownCloser, ""].includes(line.trim()));
  const first = lines[start]?.trimStart();
  if (first === undefined || start > 1) return "";
  const others = lines.slice(start + 1);
  const block = blocks.find(([open]) => first.startsWith(open));
  if (block) return tidy(blockBody([first.slice(block[0].length), ...others], block[1]));
  const leader = /^(?:#+|\/\/+|--+|;+|%+)(?=\s)/.exec(first)?.[0];
  return leader ? tidy(lineBody([first.slice(leader.length), ...others], leader)) : "";
}

function tidy([first = "", ...others]: string[]): string {
  const end = others.findIndex((line) => endOfTask.test(line.trim()));
  const kept = (end < 0 ? others : others.slice(0, end)).map((line) =>
    decoration.test(line) ? "" : line.trimEnd(),
  );
  const margin = Math.min(...kept.filter(Boolean).map((line) => line.search(/\S/)));
  const head = decoration.test(first) ? "" : first.trim();
  return [head, ...kept.map((line) => line.slice(margin))].join("\n").trim();
}
