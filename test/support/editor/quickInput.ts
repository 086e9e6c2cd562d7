import type { Page } from "playwright-core";
import { retry, until } from "./until";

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
  async open(text: string, timeout: number) {
    if (await this.widget.isVisible()) await this.input.press("Escape", { timeout });
    await this.page.keyboard.press("F1");
    await this.input.fill(text, { timeout });
  }

  /** Rows are reused as the list is filtered, so a click in between can land on another entry. */
  private async settled(timeout: number) {
    let last = "";
    await until(
      "the list to settle",
      async () => {
        await this.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(drawn)));
        const [before, now] = [last, (await this.rows.allInnerTexts()).join()];
        last = now;
        return now === before;
      },
      timeout,
    );
  }

  /** Searches the palette, again if need be, and accepts the entry with this label. */
  async choose(query: string, label: string) {
    await retry(async (timeout) => {
      await this.open(query, timeout);
      // A command may be named without its category.
      const escaped = label.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
      const withCategory = this.labelled(new RegExp(`^(.+: )?${escaped}$`, "i"), false);
      await withCategory.waitFor({ timeout });
      await this.settled(timeout);
      const exact = this.labelled(label, true);
      await ((await exact.count()) > 0 ? exact : withCategory).click({ timeout });
    });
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
