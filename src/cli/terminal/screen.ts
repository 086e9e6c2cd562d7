import { createInterface, type Interface, type Key } from "node:readline";
import { Writable } from "node:stream";
import { thisPlatform } from "../../system/platform";
import type { Input, Page, Surface, Tone } from "../../console/blocks";
import { layOut, type Frame } from "./layout";

// The alternate screen has no scrollback, so what leaves it is gone. Long rows do not wrap on it.
const enter = "\x1b[?1049h\x1b[?7l\x1b[?2004h";
const leave = "\x1b[2J\x1b[?2004l\x1b[?7h\x1b[?1049l";

const colours: Record<Tone, string> = {
  plain: "",
  strong: "1",
  muted: "2",
  question: "1;36",
  warning: "33",
  good: "1;32",
};

/** Control keys that line editing has no need of. */
const shortcuts: Record<string, string> = {
  n: "/nudge",
  r: "/checks",
  p: "/pause",
  o: "/model",
  x: "/quit",
};

/** The full-screen surface. Readline edits the reply unseen, and each frame draws its state. */
export class Screen implements Surface {
  private readonly editor: Interface;
  private readonly coloured = !process.env.NO_COLOR;
  private page: Page | undefined;
  private frame: Frame | undefined;
  private top: number | undefined;
  private focus: string | undefined;
  private pasting = false;
  private drawing: NodeJS.Immediate | undefined;
  private isOpen = false;

  constructor(private readonly input: Input) {
    this.editor = createInterface({
      input: process.stdin,
      output: new Writable({ write: (_chunk, _encoding, done) => done() }),
      terminal: true,
      // A closed book must not be reopened with the up arrow.
      historySize: 0,
    });
    this.editor
      .on("line", (text) => (this.pasting ? this.editor.write(`${text} `) : input.line(text)))
      .on("SIGINT", () => input.interrupt())
      .on("close", () => input.quit())
      .on("error", () => input.quit())
      .on("SIGTSTP", () => this.suspend());
    // Readline clears this flag while input arrives in a burst, and Node 20 then adds the burst to
    // the end of the line, wherever the caret is.
    process.stdin.prependListener("keypress", () =>
      Object.assign(this.editor, { isCompletionEnabled: true }),
    );
    process.stdin.on("keypress", (_text, key: Key) => this.pressed(key));
    process.stdout.on("resize", () => this.drawSoon());
    process.on("exit", () => this.close());
    this.open();
  }

  show(page: Page): void {
    const before = new Set(this.page?.body.map((block) => JSON.stringify(block)));
    const fresh = page.body.findLast((block) => block.focus && !before.has(JSON.stringify(block)));
    const last = page.body.at(-1);
    const isAsking = last?.id.startsWith("dialog");
    // An open dialog keeps its place, whatever changes above it.
    if (last?.id !== this.page?.body.at(-1)?.id || (fresh && !isAsking)) {
      this.focus = (fresh ?? page.body.findLast(({ focus }) => focus))?.id;
      this.top = undefined;
    }
    if (last?.showsEnd) this.focus = undefined;
    this.page = page;
    this.drawSoon();
  }

  giveBack(text: string): void {
    if (this.isOpen && this.editor.line === "") this.editor.write(text);
    this.drawSoon();
  }

  close(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    process.stdout.write(leave);
    process.stdin.setRawMode(false);
  }

  private open(): void {
    this.isOpen = true;
    process.stdin.setRawMode(true);
    process.stdout.write(enter);
    this.drawSoon();
  }

  private suspend(): void {
    if (!thisPlatform().isUnix) return;
    this.close();
    // As Ctrl-Z would, this stops the whole job, and returns when the shell resumes it.
    process.kill(0, "SIGTSTP");
    this.open();
  }

  private pressed({ name = "", ctrl }: Key): void {
    const { top = 0, bodyRows = 1 } = this.frame ?? {};
    const scroll = { up: -1, down: 1, pageup: 1 - bodyRows, pagedown: bodyRows - 1 }[name];
    const command = ctrl && shortcuts[name];
    if (name === "paste-start" || name === "paste-end") this.pasting = name === "paste-start";
    else if (this.pasting) return;
    else if (command) this.input.key(command);
    else if (name === "escape") this.input.cancel();
    else if (scroll) {
      this.top = top + scroll;
      this.draw();
    }
    this.drawSoon();
  }

  private drawSoon(): void {
    clearImmediate(this.drawing);
    this.drawing = setImmediate(() => this.draw());
  }

  private draw(): void {
    if (!this.isOpen || !this.page) return;
    const { columns, rows } = process.stdout;
    this.frame = layOut(this.page, {
      columns: columns || 80,
      rows: rows || 24,
      draft: this.editor.line,
      caret: this.editor.cursor,
      top: this.top,
      focus: this.focus,
    });
    const painted = this.frame.rows.map(({ text, tone }, index) => {
      const colour = this.coloured && colours[tone];
      return `\x1b[${index + 1};1H\x1b[2K${colour ? `\x1b[${colour}m${text}\x1b[0m` : text}`;
    });
    const { row, column } = this.frame.cursor;
    process.stdout.write(`\x1b[?25l${painted.join("")}\x1b[${row + 1};${column + 1}H\x1b[?25h`);
  }
}
