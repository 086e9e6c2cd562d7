/** A real PDF with a page for each list of lines. A line that starts with "# " is set large. */
export function pdfWith(...pages: string[][]) {
  return build(pages, "");
}

/** Its password is not the empty one, so no reader can open it. */
export function lockedPdf() {
  const [owner, user] = ["1a", "2b"].map((pair) => pair.repeat(32));
  const lock = `/Encrypt << /Filter /Standard /V 1 /R 2 /P -44 /O <${owner}> /U <${user}> >>`;
  return build([["Write a program that nobody can read about."]], `${lock} /ID [<00> <00>]`);
}

function build(pages: string[][], trailer: string) {
  const kids = pages.map((_, index) => `${4 + 2 * index} 0 R`).join(" ");
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Kids [${kids}] /Count ${pages.length} >>`,
    "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>",
    ...pages.flatMap((lines, index) => {
      const shown = lines.map((line, row) => {
        const words = line.replace(/^# /, "").replace(/[()\\]/g, "\\$&");
        return `BT /F ${line.startsWith("# ") ? 15 : 11} Tf 50 ${780 - 16 * row} Td (${words}) Tj ET`;
      });
      // A page with no lines is one grey picture, as from a scanner.
      const picture = "q 500 0 0 700 50 50 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q";
      const stream = shown.join("\n") || picture;
      return [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Resources << /Font << /F 3 0 R >> >> /Contents ${5 + 2 * index} 0 R >>`,
        `<< /Length ${stream.length} >>\nstream\n${stream}\nendstream`,
      ];
    }),
  ];
  let file = "%PDF-1.4\n";
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [index, object] of objects.entries()) {
    table += `${String(file.length).padStart(10, "0")} 00000 n \n`;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  const end = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R ${trailer} >>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file + table + end, "latin1");
}
