import { guard } from "../../guard/guard";
import { predictionQuestion } from "../builtin/builtinTutor";
import type { CheckReport, CheckResult, RunChecks } from "./checkReport";
import type { Job } from "../pacing/cancellation";
import type { CompletionClaim } from "./completionOf";
import type { SessionContext } from "../state/sessionContext";
import { errorInFiles } from "../runs/recogniseError";
import { hash } from "../source/hash";
import { maskSecrets } from "../source/secrets";

/** Runs the approved checks on each revision, one run at a time. */
export class CheckLoop {
  private runner: RunChecks | undefined;
  private running: (Job & { key: string; sawEdit: boolean }) | undefined;
  /** After a reload, until the front end has switched the checks on again. */
  isExpected = false;
  private checkedKey: string | undefined;

  constructor(
    private readonly context: SessionContext,
    private readonly onSettled: () => void,
  ) {}

  get isRunning(): boolean {
    return this.running?.signal.aborted === false;
  }

  get isOn(): boolean {
    return this.runner !== undefined;
  }

  /** The report on the code as it stands, if there is one. */
  current(): CheckReport | undefined {
    // Of a file past the limit, only its earlier text is known.
    const upToDate = this.checkedKey === this.key() && !this.context.files.oversized;
    return upToDate ? this.context.log.record.checks?.report : undefined;
  }

  evidence(): Pick<CompletionClaim, "checksOn" | "report"> {
    return { checksOn: this.isOn || this.isExpected, report: this.current() };
  }

  use(runner: RunChecks | undefined): void {
    this.running?.cancel();
    this.runner = runner;
    this.isExpected = false;
    this.checkedKey = undefined;
    if (!runner && this.context.log.record.checks) this.context.log.add({ type: "checks-off" });
  }

  /** Cases written for one task say nothing about the next. */
  forgetVerdict(): void {
    this.checkedKey = undefined;
  }

  /** A run reads the code some time after it starts, so even an edit that is undone may reach it. */
  edited(): void {
    if (this.running) this.running.sawEdit = true;
  }

  /** Runs the checks, unless they have judged this code or are judging it. */
  run(): void {
    const key = this.key();
    if (this.isRunning && key === this.running?.key) return;
    if (key === this.checkedKey) this.running?.cancel();
    else this.start();
  }

  /** The tests may have changed, so the last verdict no longer counts. */
  runAgain(): void {
    if (this.runner) this.forgetVerdict();
    this.start();
  }

  /** Takes a verdict on the code as it stands. */
  accept({ report, secrets }: CheckResult): void {
    const { files, notes, log } = this.context;
    const snapshot = files.commit();
    this.checkedKey = this.key();
    notes.checks = secrets;
    // The inputs of generated cases are the model's words, so they too must pass the guard.
    const failures = report.failures.filter(
      (failure) =>
        report.source !== "generated" ||
        guard(predictionQuestion(failure), notes.guardContext(log.record, snapshot)).allowed,
    );
    const isFailing = report.outcome !== "passed" && report.outcome !== "not-run";
    const found = isFailing ? errorInFiles(maskSecrets(report.output), snapshot.files) : undefined;
    const error = found?.kind === "assertion" ? undefined : found;
    log.add({ type: "checked", report: { ...report, failures }, error });
  }

  private start(): void {
    if (!this.runner) return;
    this.running?.cancel();
    const running = { ...this.context.cancellation.startJob(), key: this.key(), sawEdit: false };
    this.running = running;
    void this.runner(running.signal).then((result) => {
      if (running.signal.aborted) return;
      this.running = undefined;
      const isSameCode = running.key === this.key();
      if (isSameCode && running.sawEdit) return this.start();
      if (isSameCode) this.accept(result);
      this.onSettled();
    });
  }

  /** Checks go by the exact text, since even a stray tab can change what a program does. */
  private key(): string {
    const { key, files } = this.context.files.snapshot();
    return this.runner ? hash(files.map(({ text }) => text).join("\0")) : key;
  }
}
