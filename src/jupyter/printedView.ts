import type { Page } from "../console/blocks";
import { PlainLines } from "../console/plainLines";
import type { Engine } from "../engine";
import type { View } from "../protocol/methods";

const howToAnswer = "To answer, or to give a /command, type it after %socratic_nudge.\n";

/** The session as text, for plain IPython. Each part is printed once, and only when there is news. */
export class PrintedView {
  private readonly lines: PlainLines;
  private unsent = "";
  private isHeld = false;
  private hasExplained = false;

  constructor(
    engine: Engine,
    private readonly print: (text: string) => void,
  ) {
    this.lines = new PlainLines(
      (text) => (this.unsent += text),
      () => void engine.request("socratic/surface", { surface: "the printed output of a cell" }),
    );
  }

  update(page: Page, { checksOnOffer }: View, hasNews: boolean): void {
    const awaitsApproval = checksOnOffer !== undefined && !this.hasExplained;
    if (!this.isHeld && (hasNews || awaitsApproval)) this.send(this.newIn(page));
  }

  /** Nothing is printed until `answer`, so that the answer comes whole. */
  hold(): void {
    this.isHeld = true;
  }

  answer(page: Page): void {
    this.isHeld = false;
    const status = page.status.lines.map(({ text }) => `${text}\n`).join("");
    this.send(this.newIn(page) || status);
  }

  private newIn(page: Page): string {
    // A cell's own output says enough about the work going on.
    const body = page.body.filter(({ id, piped }) => id !== "welcome" && piped !== "at-start");
    this.lines.show({ ...page, body, status: { ...page.status, piped: "never" } });
    const text = this.unsent;
    this.unsent = "";
    return text;
  }

  private send(text: string): void {
    if (text === "") return;
    this.print(this.hasExplained ? text : text + howToAnswer);
    this.hasExplained = true;
  }
}
