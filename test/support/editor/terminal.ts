import type { Page } from "playwright-core";
import type { QuickInput } from "./quickInput";
import { plain, until } from "./until";

/** The active terminal. Its command marks appear only when shell integration is working. */
export class Terminal {
  readonly root;

  constructor(
    private readonly page: Page,
    private readonly quickInput: QuickInput,
  ) {
    // Once output scrolls, sticky scroll draws the command in a second xterm beside this one.
    this.root = page.locator(".terminal-wrapper.active .terminal-xterm-host > .xterm");
  }

  private prompt() {
    return this.root.locator(".terminal-command-decoration.default").last();
  }

  async open() {
    const previous = await this.root.elementHandles();
    await this.quickInput.runCommand("Terminal: Create New Terminal");
    for (const terminal of previous) await terminal.waitForElementState("hidden");
    await this.prompt().waitFor();
  }

  /** Runs a command at the prompt, waits for its end, and gives the text on the screen. */
  async run(command: string) {
    const prompt = await this.prompt().elementHandle();
    await this.root.locator(".xterm-helper-textarea").focus();
    await this.page.keyboard.type(`${command}\n`);
    await until(`the end of ${command}`, () =>
      prompt.evaluate((mark) => !mark.isConnected || !mark.classList.contains("default")),
    );
    await this.prompt().waitFor();
    return this.text();
  }

  async text() {
    const rows = await this.root.locator(".xterm-rows > div").allTextContents();
    return plain(rows.map((row) => row.trimEnd()).join("\n")).trimEnd();
  }
}
