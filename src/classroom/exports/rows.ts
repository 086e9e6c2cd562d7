export type Row = (string | number | undefined)[];

/** Where the list separator is a semicolon, a spreadsheet also starts a cell after one of those. */
const formulaStart = /(^|[;\t\r\n])(?=[\s"]{0,200}[=+\-@＝＋－＠])/g;

/** An apostrophe keeps a spreadsheet from reading a text as a formula. */
export function asText(cell: string): string {
  return cell.replace(/^\s+/, "").replace(formulaStart, "$1'");
}
