// Prints the PDF or web page that its argument names, as Markdown. It is a program of its own, so
// that its libraries never slow the tutor's start, and a file that hangs them can be given up on.
// The PDF reader is written for a newer Node than the oldest that the tutor runs on.
import "core-js/stable/index.js";
import { readFile } from "node:fs/promises";
import { NodeHtmlMarkdown } from "node-html-markdown";
import { extractTextItems, getDocumentProxy } from "unpdf";
import { documentLimits, type Converted } from "../documentLimits";
import { decodeText } from "../textFile";

interface Row {
  text: string;
  size: number;
  y: number;
}

async function fromPdf(bytes: Uint8Array): Promise<Converted> {
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
  if (pdf.numPages > documentLimits.pages) return { failure: "too-long" };
  const rows: Row[] = [];
  for (const page of (await extractTextItems(pdf)).items) {
    let row: Row | undefined;
    for (const { str, fontSize, y, hasEOL } of page) {
      if (!row && str.trim()) rows.push((row = { text: "", size: Math.round(fontSize), y }));
      if (row) row.text += str;
      if (hasEOL) row = undefined;
    }
  }
  const text = asMarkdown(rows);
  // A scanner may stamp its name, or a page number, on the pictures.
  const letters = [...new Set(text.split("\n"))].join("").match(/\p{L}/gu)?.length ?? 0;
  return letters < 25 ? { failure: "scanned" } : { text };
}

/** A PDF has no headings or paragraphs, only larger type and wider gaps. */
function asMarkdown(rows: Row[]): string {
  const lettersBySize = new Map<number, number>();
  for (const { size, text } of rows)
    lettersBySize.set(size, (lettersBySize.get(size) ?? 0) + text.length);
  const usual = [...lettersBySize].toSorted((one, other) => other[1] - one[1])[0]?.[0] ?? 0;
  const larger = [...lettersBySize.keys()]
    .filter((size) => size > usual * 1.1)
    .toSorted((one, other) => other - one);
  const lines = rows.map(({ text, size, y }, index) => {
    const level = Math.min(6, larger.indexOf(size) + 1);
    if (level > 0) return `\n${"#".repeat(level)} ${text}\n`;
    const gap = Math.abs((rows[index - 1]?.y ?? y) - y);
    // The space keeps a comment in a listing from being read as a heading.
    return (gap > size * 1.7 ? "\n" : "") + text.replace(/^#/, " #").replace(/^• */, "- ");
  });
  return lines.join("\n").trim();
}

function fromHtml(bytes: Uint8Array): Converted {
  const text = NodeHtmlMarkdown.translate(
    decodeText(bytes).replace(/<!doctype[^>]*>/i, ""),
    {
      ignore: ["head", "nav", "footer", "img", "button"],
      bulletMarker: "-",
      // Otherwise `count_vowels` would gain a backslash.
      globalEscape: [/(?!)/g, ""],
      lineStartEscape: [/(?!)/g, ""],
    },
    {
      a: {},
      // By itself the library fences a listing only if it is in <code> too.
      pre: ({ node }) => ({
        content: `\`\`\`\n${node.textContent?.trimEnd()}\n\`\`\``,
        recurse: false,
        surroundingNewlines: 2,
      }),
      details: { prefix: "<details>", postfix: "</details>", surroundingNewlines: 2 },
    },
  );
  return { text };
}

async function convert(path: string): Promise<Converted> {
  try {
    const bytes = await readFile(path);
    return /\.pdf$/i.test(path) ? await fromPdf(bytes) : fromHtml(bytes);
  } catch (error) {
    return { failure: (error as Error).name === "PasswordException" ? "locked" : "broken" };
  }
}

void convert(process.argv[2] ?? "").then((result) => console.log(`\n${JSON.stringify(result)}`));
