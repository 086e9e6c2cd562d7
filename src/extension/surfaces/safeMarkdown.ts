import * as vscode from "vscode";
import { fenced } from "../../protocol/clientHelpers";
import { bulletOf, passagesIn, type Passage } from "../../protocol/markdown";
import type { View } from "../../protocol/methods";
import type { TutorTurn } from "../../protocol/clientHelpers";

// For the places where VS Code draws the Markdown. Nothing in it can become a link or an image.

/** Code spans are kept; everything else is escaped. */
export function asPlainMarkdown(text: string): vscode.MarkdownString {
  return new vscode.MarkdownString(escaped(text));
}

/** A learner's message, with its line breaks and indentation. */
export function asTyped(text: string): vscode.MarkdownString {
  return new vscode.MarkdownString(text.includes("\n") ? fenced(text) : escaped(text));
}

/** A turn's reply and its page, with their lists and blocks of code. */
export function replyAndPage({ reply, page }: TutorTurn, { pages }: View): vscode.MarkdownString {
  const parts = [
    ...passagesIn(reply ?? "").map(written),
    ...(page
      ? [`### ${escaped(page.title)}`, ...passagesIn(pages[page.id] ?? "").map(written)]
      : []),
  ];
  return new vscode.MarkdownString(parts.map((part) => `${part}\n\n`).join(""));
}

function escaped(text: string): string {
  const parts = text.replace(/\s+/g, " ").split(/(`[^`]+`)/);
  return parts
    .map((part, index) => (index % 2 ? part : part.replace(/[!-/:-@[-`{-~]/g, "\\$&")))
    .join("");
}

function written(passage: Passage): string {
  if (passage.kind === "paragraph")
    return escaped(passage.spans.map(({ text, code }) => (code ? `\`${text}\`` : text)).join(""));
  if (passage.kind === "code") {
    const { text, language, label } = passage;
    return label ? `${label}:\n\n${fenced(text)}` : fenced(text, language);
  }
  const items = passage.items.map((item, index) => {
    const bullet = bulletOf(passage, index);
    const indent = " ".repeat(bullet.length);
    return bullet + item.map(written).join("\n\n").replaceAll("\n", `\n${indent}`);
  });
  return items.join("\n");
}
