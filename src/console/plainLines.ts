import { createInterface } from "node:readline";
import { clean, type Block, type Input, type Line, type Page, type Surface } from "./blocks";

/** The surface for pipes, logs and screen readers: lines are only ever added. */
export class PlainLines implements Surface {
  private readonly printed = new Set<string>();
  private current = new Map<string, string>();
  private notice: Line | undefined;

  constructor(
    private readonly write: (text: string) => void,
    /** Called when the tutor's words have been printed. */
    private readonly spoke: () => void,
  ) {}

  /** The end of the input ends nothing: the watch goes on until it is told to stop. */
  listen(input: Input): this {
    createInterface({ input: process.stdin, terminal: false, crlfDelay: Infinity })
      .on("line", (text) => input.line(text))
      .on("error", () => undefined);
    return this;
  }

  show({ task, body, status, notice }: Page): void {
    const before = this.current;
    this.current = new Map();
    if (notice && notice !== this.notice) this.write(textOf([notice]));
    this.notice = notice;
    for (const block of [...(task ? [task] : []), ...body, status]) {
      const text = textOf(block.lines);
      this.current.set(block.id, text);
      if (this.isDue(block, before.size === 0) && before.get(block.id) !== text)
        this.print(block, text);
    }
  }

  echo(text: string): void {
    this.write(clean(text));
  }

  giveBack(): void {}

  close(): void {}

  private isDue({ id, piped }: Block, isFirstPage: boolean): boolean {
    if (piped === "at-start") return isFirstPage;
    return piped === undefined || (piped === "once" && !this.printed.has(id));
  }

  private print({ id, spoken }: Block, text: string): void {
    this.printed.add(id);
    this.write(text);
    if (spoken) this.spoke();
  }
}

function textOf(lines: Line[]): string {
  return lines.map(({ margin = "", text }) => `${clean(margin + text)}\n`).join("");
}
