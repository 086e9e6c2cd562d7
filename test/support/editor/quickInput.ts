import { basename } from "node:path";
import type { Page } from "playwright-core";
import { until } from "./until";

/** The command palette, quick picks and input boxes. */
export class QuickInput {
  readonly widget;
  readonly input;
  private readonly rows;

  constructor(private readonly page: Page) {
    this.widget = page.locator(".quick-input-widget");
    this.input = this.widget.locator(".quick-input-box input");
    this.rows = this.widget.locator(".quick-input-list .monaco-list-row");
  }

  private labelled(label: string | RegExp, exact: boolean) {
    const has = this.page.locator(".label-name").getByText(label, { exact });
    return this.rows.filter({ has, visible: true }).first();
  }

  /** Opens the palette and replaces its text: ">" lists commands, ":" lines, and no prefix files. */
  async open(text: string) {
    if (await this.widget.isVisible()) await this.input.press("Escape");
    await this.widget.waitFor({ state: "hidden" });
    await this.page.keyboard.press("F1");
    await this.input.fill(text);
  }

  /** Rows are reused as the list is filtered, so a click in between can land on another entry. */
  private async settled() {
    let last: string | undefined;
    await until("the list to settle", async () => {
      await this.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(drawn)));
      const [before, now] = [last, (await this.rows.allInnerTexts()).join()];
      last = now;
      return now === before;
    });
  }

  /** Runs a command once the palette offers it. Its category may be left out. */
  async runCommand(title: string) {
    const escaped = title.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
    const withCategory = this.labelled(new RegExp(`^(.+: )?${escaped}$`, "i"), false);
    await this.open(">");
    // The palette works out which commands apply only when its text changes.
    await until(`the palette to offer ${title}`, async () => {
      await this.input.fill(`>${title} `);
      await this.input.fill(`>${title}`);
      await this.settled();
      return withCategory.isVisible();
    });
    const exact = this.labelled(title, true);
    await ((await exact.count()) > 0 ? exact : withCategory).click();
  }

  /** Searches for a file of the workspace, and opens it. */
  async openFile(path: string) {
    const entry = this.labelled(basename(path), true);
    await this.open(path);
    await entry.waitFor();
    await this.settled();
    await entry.click();
  }

  /** Accepts the entry of the open quick pick whose label contains this text. */
  async pick(label: string | RegExp) {
    await this.labelled(label, false).click();
  }

  /** The labels that the open quick pick shows, once it shows any. */
  async labels() {
    const labels = this.rows.locator(".quick-input-list-row:first-child .label-name");
    await labels.first().waitFor();
    return (await labels.allInnerTexts()).map((label) => label.trim());
  }

  /** Waits for an input box, as opposed to the palette that asked for it, and gives its text. */
  async value() {
    await this.widget.locator(".quick-input-message").waitFor();
    await until("an input box", async () => !(await this.rows.first().isVisible()));
    return this.input.inputValue();
  }

  /** Replaces the text of the input box and submits it. */
  async fill(text: string) {
    await this.value();
    await this.input.fill(text);
    await this.input.press("Enter");
  }
}
