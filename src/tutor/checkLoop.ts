import { guard } from "../guard/guard";
import { predictionQuestion } from "./builtin/builtinTutor";
import type { CheckReport, CheckResult, RunChecks } from "./checks";
import type { Parts } from "./parts";
import { hash } from "./text/fingerprint";

/** Runs the approved checks on each revision, one run at a time. */
export class CheckLoop {
  private runner: RunChecks | undefined;
  private running: { key: string; abort: AbortController } | undefined;
  private checkedKey: string | undefined;

  constructor(
    private readonly parts: Parts,
    private readonly onSettled: () => void,
  ) {}

  get isRunning(): boolean {
    return this.running !== undefined;
  }

  get isOn(): boolean {
    return this.runner !== undefined;
  }

  /** The report on the code as it stands, if there is one. */
  current(): CheckReport | undefined {
    const upToDate = this.checkedKey === this.key();
    return upToDate ? this.parts.log.record.checks?.report : undefined;
  }

  use(runner: RunChecks | undefined): void {
    this.cancel();
    this.runner = runner;
    this.checkedKey = undefined;
    if (!runner && this.parts.log.record.checks) this.parts.log.add({ type: "checks-off" });
  }

  /** Cases written for one task say nothing about the next. */
  forgetVerdict(): void {
    this.checkedKey = undefined;
  }

  /** `again` runs them even on code that they have already judged. */
  run(again = false): void {
    const { runner } = this;
    const key = this.key();
    if (!runner || key === this.running?.key) return;
    this.cancel();
    if (key === this.checkedKey && !again) return;
    const running = { key, abort: new AbortController() };
    this.running = running;
    void runner(running.abort.signal).then((result) => {
      if (this.running !== running) return;
      this.running = undefined;
      if (key === this.key()) this.accept(result);
      this.onSettled();
    });
  }

  /** Takes a verdict on the code as it stands. */
  accept({ report, secrets }: CheckResult): void {
    const { files, notes, log } = this.parts;
    const snapshot = files.commit();
    this.checkedKey = this.key();
    notes.checks = secrets;
    // The inputs of generated cases are the model's words, so they too must pass the guard.
    const failures = report.failures.filter(
      (failure) =>
        report.source !== "generated" ||
        guard(predictionQuestion(failure), notes.guardContext(log.record, snapshot)).allowed,
    );
    log.add({ type: "checked", report: { ...report, failures } });
  }

  cancel(): void {
    this.running?.abort.abort();
    this.running = undefined;
  }

  /** Checks that can be run again judge the exact text: a stray tab is layout to us, not to Python. */
  private key(): string {
    const { key, files } = this.parts.files.snapshot();
    return this.runner ? hash(files.map(({ text }) => text).join("\0")) : key;
  }
}
