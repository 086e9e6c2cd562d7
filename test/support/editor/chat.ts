import { join } from "node:path";
import { plain, until } from "./until";
import type { EditorWindow } from "./window";

/** Stands in for the chat's own agent, which needs a sign-in. */
export const agentExtension = join(import.meta.dirname, "agentExtension");

/** The chat view, in an editor that has `modelExtension` and `agentExtension`. */
export class Chat {
  readonly root;
  readonly response;
  private readonly input;

  constructor(private readonly window: EditorWindow) {
    this.root = window.page.locator(".interactive-session");
    this.response = this.root.locator(".interactive-response.chat-most-recent-response");
    this.input = this.root.locator(".interactive-input-part .monaco-editor").first();
  }

  async open() {
    await this.window.command("Chat: Open Chat");
    await this.root.getByLabel("Pick Model, Scripted model").waitFor();
  }

  async hasFocus() {
    return (await this.input.getAttribute("class"))!.includes("focused");
  }

  async chooseAgent(name: string) {
    const { page } = this.window;
    await this.root.locator(".chat-input-toolbars .chat-mode-picker-item").click();
    await page.mouse.move(0, 0);
    await page
      .locator(".action-widget .monaco-list-row .title")
      .getByText(name, { exact: true })
      .click();
    await this.root.locator(".chat-mode-picker-item", { hasText: name }).waitFor();
  }

  /** Sends a message, and waits until its response has begun. */
  async send(message: string) {
    const { page } = this.window;
    const responseId = () =>
      this.response.evaluateAll(([it]) =>
        it?.closest(".monaco-list-row")?.getAttribute("data-index"),
      );
    const before = await responseId();
    await this.input.click();
    await page.evaluate((text) => navigator.clipboard.writeText(text), message);
    await page.keyboard.press("ControlOrMeta+A");
    await page.keyboard.press("ControlOrMeta+V");
    await until("the message", async () =>
      plain(await this.input.innerText())
        .replace(/\s/g, "")
        .endsWith(message.replace(/\s/g, "").slice(-12)),
    );
    await this.root.locator(".chat-execute-toolbar .codicon-arrow-up:not(.disabled)").click();
    await until("a response", async () => ![before, undefined].includes(await responseId()));
  }

  /** The latest response's text, once it is complete. */
  async answer() {
    const done = this.response.and(this.root.locator(":not(.chat-response-loading)"));
    return plain(await done.locator("> .value").innerText())
      .replace(/\s+/g, " ")
      .trim();
  }

  async ask(message: string) {
    await this.send(message);
    return this.answer();
  }
}
