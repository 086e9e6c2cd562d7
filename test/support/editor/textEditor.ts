import type { Page } from "playwright-core";
import type { QuickInput } from "./quickInput";
import { plain, until } from "./until";

/** The text editor of the active group. Only the lines in view exist in the page. */
export class TextEditor {
  readonly root;
  private readonly input;

  constructor(
    private readonly page: Page,
    private readonly quickInput: QuickInput,
  ) {
    this.root = page.locator(".editor-group-container.active .editor-instance > .monaco-editor");
    this.input = this.root.locator("> .overflow-guard > :is(.native-edit-context, .inputarea)");
  }

  /** Each line in view, with its number from 1 and the text of its end-of-line decorations. */
  async lines() {
    const lines = await this.root.evaluate((editor) => {
      const own = (selector: string) =>
        [...editor.querySelectorAll<HTMLElement>(selector)].filter(
          (element) => element.closest(".monaco-editor") === editor,
        );
      const numbers = new Map(
        own(".line-numbers").map((cell) => [cell.parentElement!.style.top, cell.textContent]),
      );
      return own(".view-line").map((row) => ({
        line: Number(numbers.get(row.style.top)),
        text: row.textContent,
        after: [...row.querySelectorAll("span")]
          .map((span) => getComputedStyle(span, "::after").content)
          .filter((content) => content.startsWith('"'))
          .map((content) => content.slice(1, -1).replace(/\\(.)/g, "$1"))
          .join(""),
      }));
    });
    return lines
      .map(({ line, text, after }) => ({ line, text: plain(text), after: plain(after).trim() }))
      .toSorted((a, b) => a.line - b.line);
  }

  async text() {
    return (await this.lines()).map(({ text }) => text).join("\n");
  }

  async decorations() {
    const decorated = (await this.lines()).filter(({ after }) => after !== "");
    return decorated.map(({ line, after }) => ({ line, text: after }));
  }

  hasFocus() {
    return this.input.evaluate((input) => input === document.activeElement);
  }

  /** Focuses the editor without moving the caret. */
  async focus() {
    await until("the editor to take focus", async () => {
      await this.input.focus();
      return this.hasFocus();
    });
  }

  async caret() {
    const label = await this.page.locator('[id="status.editor.selection"]').innerText();
    const [, line, column] = /Ln (\d+), Col (\d+)/.exec(label) ?? [];
    return { line: Number(line), column: Number(column) };
  }

  /** Moves the caret; without a column, to the end of the line. */
  async goToLine(line: number, column?: number) {
    await this.quickInput.open(`:${line}:${column ?? 9999}`);
    await this.quickInput.widget.getByText(`line ${line}`).first().waitFor();
    await this.quickInput.input.press("Enter");
    await until(`line ${line}`, async () => (await this.caret()).line === line);
  }

  /** Types at the caret, key by key. */
  async type(text: string) {
    await this.focus();
    await this.page.keyboard.type(text);
  }

  /** Replaces the whole text in one edit, as a paste. */
  async replace(text: string) {
    await this.focus();
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.page.keyboard.press("ControlOrMeta+A");
    await this.page.keyboard.press(text === "" ? "Delete" : "ControlOrMeta+V");
    const count = text.split("\n").length;
    await until("the new text", async () => (await this.caret()).line === count);
  }

  codeLens(title: string | RegExp) {
    return this.root.locator(".codelens-decoration a", { hasText: title });
  }
}
