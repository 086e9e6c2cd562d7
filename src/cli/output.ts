import { printable } from "../system/printable";

export function printJson(value: unknown): void {
  // JSON leaves these raw, and a terminal would obey them.
  const safe = JSON.stringify(value).replace(
    /[\u007f-\u009f\u2028\u2029]/g,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  process.stdout.write(`${safe}\n`);
}

export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

export function warn(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

const barWidth = 24;

/** A bar on a terminal; elsewhere a line at each tenth. */
export function progressBar(label: string, total: number): (done: number) => void {
  let lastTenth = -1;
  return (done) => {
    const share = total === 0 ? 1 : done / total;
    const bar = "#".repeat(Math.round(share * barWidth)).padEnd(barWidth, "-");
    const line = `${label} [${bar}] ${done}/${total}`;
    const tenth = Math.floor(share * 10);
    if (process.stderr.isTTY) process.stderr.write(`\r${line}${done === total ? "\n" : ""}`);
    else if (tenth !== lastTenth) process.stderr.write(`${line}\n`);
    lastTenth = tenth;
  };
}
