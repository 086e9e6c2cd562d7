import type { Page } from "playwright-core";
import { plain, until } from "./until";

/** The text of an .ipynb file with these Python cells. */
export function notebookFile(...sources: string[]) {
  const cells = sources.map((source, index) => ({
    cell_type: "code",
    id: `cell-${index}`,
    metadata: {},
    execution_count: null,
    outputs: [],
    source,
  }));
  const metadata = { language_info: { name: "python" } };
  return JSON.stringify({ cells, metadata, nbformat: 4, nbformat_minor: 5 });
}

/** A cell of the open notebook, counted from 0. Its outputs are drawn in a webview. */
export class NotebookCell {
  readonly root;

  constructor(
    private readonly page: Page,
    index: number,
  ) {
    // A notebook in a tab behind stays in the page.
    this.root = page.locator(
      `.notebookOverlay:not([inert]) .monaco-list-row[data-index="${index}"]`,
    );
  }

  async text() {
    await this.root.locator(".view-line").first().waitFor();
    const lines = await this.root
      .locator(".view-line")
      .evaluateAll((rows) =>
        rows
          .toSorted((a, b) => parseFloat(a.style.top) - parseFloat(b.style.top))
          .map((row) => row.textContent),
      );
    return plain(lines.join("\n"));
  }

  async focus() {
    await this.root.locator(".view-line").last().click();
    await this.root.locator(".monaco-editor.focused").waitFor();
  }

  async replace(text: string) {
    await this.focus();
    await this.page.keyboard.press("ControlOrMeta+A");
    await this.page.keyboard.type(text);
    await until("the cell's new text", async () => (await this.text()) === text);
  }

  /** Runs the cell in `kernelExtension`, and says whether it succeeded. */
  async run() {
    const count = async () =>
      /\d+/.exec((await this.root.locator(".execution-count-label").textContent()) ?? "")?.[0];
    await this.page.locator(".kernel-label", { hasText: "Test kernel" }).waitFor();
    const before = await count();
    await this.focus();
    await this.root.locator(".run-button-container .codicon-notebook-execute").click();
    await until("the cell to run", async () => ![undefined, before].includes(await count()));
    const success = this.root.locator(".codicon-notebook-state-success");
    await success.or(this.root.locator(".codicon-notebook-state-error")).waitFor();
    return success.isVisible();
  }
}
