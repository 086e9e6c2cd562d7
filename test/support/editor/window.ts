import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Page } from "playwright-core";
import { manifest, root } from "../../../scripts/lib/project.mjs";
import { NotebookCell } from "./notebook";
import { QuickInput } from "./quickInput";
import { Terminal } from "./terminal";
import { TextEditor } from "./textEditor";
import { patience, plain, until } from "./until";
import { axeViolations, findWebview } from "./webview";

const themes = {
  light: { name: "Light Modern", className: "vs" },
  dark: { name: "Dark Modern", className: "vs-dark" },
  "high contrast": { name: "Default High Contrast", className: "hc-black" },
};

/** One editor window. Actions wait until they can act; readers report the present, so poll them. */
export class EditorWindow {
  readonly quickInput;
  readonly code;
  readonly terminal;
  readonly statusItem;
  readonly commentThread;
  readonly dialog;
  readonly toasts;

  constructor(
    readonly page: Page,
    private readonly profile: { machineSettingsFile: string; userData: string; workspace: string },
  ) {
    this.quickInput = new QuickInput(page);
    this.code = new TextEditor(page, this.quickInput);
    this.terminal = new Terminal(page, this.quickInput);
    this.statusItem = page.locator(`[id="${manifest.publisher}.${manifest.name}.socratic.status"]`);
    this.commentThread = page.locator(".review-widget");
    this.dialog = page.locator(".monaco-dialog-box");
    this.toasts = page.locator(".notification-toast");
  }

  private async ready() {
    await this.page.waitForFunction(
      () => performance.getEntriesByName("code/didLoadExtensions").length > 0,
      undefined,
      { polling: 100, timeout: 3 * patience },
    );
    await this.page.locator(".monaco-workbench .statusbar").waitFor();
  }

  async load(url: string) {
    try {
      await this.page.goto(url, { waitUntil: "commit" });
      await this.ready();
    } catch (error) {
      await this.screenshot("failed to open the editor");
      throw error;
    }
  }

  /**
   * Opens a .code-workspace file. code-server reads the file and its cached copy at once, and
   * shows no folders if a missing copy wins. So one visit makes the copy, and the next is used.
   */
  async openWorkspace(name: string) {
    const url = new URL(this.page.url());
    url.search = `workspace=${join(this.profile.workspace, name)}`;
    const cache = join(this.profile.userData, "User/caches/CachedConfigurations/workspaces");
    const copies = () =>
      (existsSync(cache) ? readdirSync(cache) : [])
        .map((id) => join(cache, id, "workspace.json"))
        .filter((copy) => existsSync(copy) && readFileSync(copy, "utf8").includes("folders"));
    const before = copies().length;
    await this.load(url.href);
    await until(`the editor to cache ${name}`, () => copies().length > before);
    await this.load(url.href);
    await this.page.locator(".explorer-folders-view").getByRole("treeitem").first().waitFor();
  }

  async reload() {
    const loaded = this.page.waitForEvent("domcontentloaded");
    await Promise.all([loaded, this.command("Developer: Reload Window")]);
    await this.ready();
  }

  /** Runs a palette command by its full title; the category may be left out. */
  command(title: string) {
    return this.quickInput.runCommand(title);
  }

  private activeTab() {
    return this.page.locator(".editor-group-container.active .tab.active");
  }

  async openFile(path: string) {
    await this.quickInput.openFile(path);
    await this.activeTab().getByText(basename(path), { exact: true }).waitFor();
    if (!path.endsWith(".ipynb")) await this.code.focus();
  }

  /** Opens an untitled file, in the language with this display name if one is given. */
  async newFile(language?: string) {
    const tabs = this.page.locator(".editor-group-container .tab");
    const before = await tabs.count();
    await this.command("File: New Untitled Text File");
    await until("a new tab", async () => (await tabs.count()) > before);
    if (language) {
      await this.command("Change Language Mode");
      await this.page.getByPlaceholder("Select Language Mode").fill(language);
      await this.quickInput.pick(new RegExp(`^\\s*${language.replace(/\W/g, "\\$&")}$`));
      await this.page.locator('[id="status.editor.mode"]', { hasText: language }).waitFor();
    }
    await this.code.focus();
  }

  async save() {
    await this.command("File: Save");
    await this.activeTab().and(this.page.locator(":not(.dirty)")).waitFor();
  }

  /** The tutor's status item, or undefined while it is hidden. */
  async status() {
    const [status] = await this.statusItem.filter({ visible: true }).evaluateAll((items) =>
      items.map((item) => ({
        text: item.textContent.trim(),
        label: item.getAttribute("aria-label") ?? "",
      })),
    );
    return status;
  }

  /** The text in the second group of editors, or undefined while there is only one. */
  async textBeside() {
    const group = this.page.locator(".editor-group-container").nth(1);
    if ((await group.count()) === 0) return undefined;
    return (await group.locator(".view-line").allInnerTexts()).map(plain).join("\n");
  }

  webview(selector: string) {
    return findWebview(this.page, selector);
  }

  async axe(selector: string) {
    return axeViolations(await this.webview(selector));
  }

  cell(index: number) {
    return new NotebookCell(this.page, index);
  }

  async comments() {
    return (await this.commentThread.locator(".comment-body").allInnerTexts()).map(plain);
  }

  /** Waits for the comment thread's reply box to take the keyboard, types, and presses a button. */
  async replyInThread(text: string, button: string) {
    await this.commentThread.locator(".comment-form .monaco-editor.focused").waitFor();
    await this.page.keyboard.type(text);
    await this.commentThread.locator(".form-actions").getByRole("button", { name: button }).click();
  }

  notifications() {
    return this.toasts.locator(".notification-list-item-message").allInnerTexts();
  }

  async answerNotification(button: string) {
    await this.toasts.getByRole("button", { name: button, exact: true }).click();
  }

  /** Presses a button of the modal dialog, and gives the text that the dialog showed. */
  async answerDialog(button: string) {
    const message = await this.dialog.locator(".dialog-message-container").innerText();
    await this.dialog.getByRole("button", { name: button, exact: true }).click();
    return message;
  }

  /** Rewrites settings. The editor notices a moment later, so wait for the effect. */
  updateSettings(changes: Record<string, unknown>) {
    const settingsFile = this.profile.machineSettingsFile;
    const settings = { ...JSON.parse(readFileSync(settingsFile, "utf8")), ...changes };
    writeFileSync(settingsFile, JSON.stringify(settings, null, 2));
  }

  async setTheme(theme: keyof typeof themes) {
    const { name, className } = themes[theme];
    this.updateSettings({ "workbench.colorTheme": name });
    await this.page.locator(`.monaco-workbench.${className}`).waitFor();
  }

  /** Drags the open side bar's edge to a width in pixels; the editor allows no less than 170. */
  async resizeSideBar(width: number) {
    const sideBar = this.page.locator(".part.sidebar");
    await sideBar.waitFor();
    const box = (await sideBar.boundingBox())!;
    const y = box.y + box.height / 3;
    await this.page.mouse.move(box.x + box.width, y);
    await this.page.mouse.down();
    await this.page.mouse.move(box.x + width, y, { steps: 3 });
    await this.page.mouse.up();
    await this.page.mouse.move(0, 0);
    await until(`a side bar ${width} pixels wide`, async () => {
      return Math.abs((await sideBar.boundingBox())!.width - width) <= 2;
    });
  }

  /** Saves test-results/NAME.png, and gives its path. */
  async screenshot(name: string) {
    const path = join(root, "test-results", `${name.replace(/\W+/g, "-").slice(0, 120)}.png`);
    await this.page.screenshot({ path });
    return path;
  }
}
