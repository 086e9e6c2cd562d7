import { asksForAnswer, saysDontKnow } from "../dialogue/learnerIntent";
import type { Job } from "../pacing/cancellation";
import { allowsRung } from "../rules";
import { tutorTurns } from "../state/record";
import type { SessionContext } from "../state/sessionContext";
import { isTold } from "./account";
import type { Recording, RunInput } from "./format";
import { failingInputOf } from "./inputs";
import { mark, predictionsFor, type Prediction } from "./prediction";
import type { RecordedRun } from "./run";
import { keptTable } from "./stepTable";

/** Runs the task's file once, on a copy. */
export interface Recorder {
  /** Why nothing can be recorded here, with the next step. */
  obstacle(): string | undefined;
  /** Never rejects. `code` stands in for the file's text, as for an earlier version of it. */
  record(
    input: RunInput,
    signal: AbortSignal,
    code?: string,
  ): Promise<Recording | { problem: string }>;
  /** Whether this calls one of the learner's functions with literal arguments, and so is data and not code. */
  isLiteralCall(call: string): boolean;
}

export interface StepperView {
  /** Changes with each new recording. The request `socratic/recording` gives its steps. */
  id: number;
  state: "recording" | "ready" | "failed";
  input: RunInput;
  problem?: string;
  /** The code has changed since, so the recording's lines may not be the editor's. */
  outdated: boolean;
  /** The step that the tutor points at. One past the last is the end of the run. */
  step: number;
  /** Counts the times that the tutor has pointed at a step. */
  moves: number;
  /** The id of the tutor's turn that went with the last move. */
  turn: number;
  /** The learner asked for the last move, so a front end may bring the stepper into sight. */
  requested: boolean;
  /** A prediction is open, and the steps after `step` are held back until it is closed. */
  predicting: boolean;
}

export type PredictionResult = "right" | "wrong" | "shown";

interface Shown {
  id: number;
  input: RunInput;
  code: string;
  job?: Job;
  run?: RecordedRun;
  problem?: string;
}

type Context = Pick<SessionContext, "log" | "files" | "cancellation" | "rules">;

/** A session's recorded runs: the one on show, the prediction on it, and that of a failing check. */
export class Stepper {
  private shown: Shown | undefined;
  private failing: { key: string; run: RecordedRun | undefined; isNewest: boolean } | undefined;
  private open: { questionId: number; prediction: Prediction } | undefined;
  private pointer = { step: 0, moves: 0, turn: 0, requested: false };

  constructor(
    private readonly context: Context,
    readonly recorder: Recorder | undefined,
  ) {}

  get obstacle(): string | undefined {
    return this.recorder ? this.recorder.obstacle() : "Programs cannot be run here.";
  }

  /** The prediction that the open question asks for. */
  get prediction(): Prediction | undefined {
    const isOpen = this.open && this.open.questionId === this.context.log.record.question?.turn.id;
    return isOpen ? this.open?.prediction : undefined;
  }

  /** What "Watch it run" uses when the learner gives no input of their own. */
  get suggestedInput(): RunInput | undefined {
    const { record } = this.context.log;
    const [before, last] = [tutorTurns(record).at(-2), tutorTurns(record).at(-1)];
    // A model often goes on to speak of "that call", without giving it again.
    const carriedOver =
      before?.author === "model" && last?.author === "model" ? before.input : undefined;
    const suggested = record.question?.turn.input ?? last?.input ?? carriedOver;
    return suggested ?? this.failingInput() ?? this.shown?.input;
  }

  /**
   * The run that a tutor may talk about, of the code as it stands: the newer of the one on show and a
   * failing check's. What is said reaches the model, so a course that keeps runs private leaves only the check's.
   */
  currentRun(): RecordedRun | undefined {
    const own = this.context.rules().readsRuns === false ? undefined : this.shown?.run;
    const runs = this.failing?.isNewest ? [this.failing.run, own] : [own, this.failing?.run];
    return runs.find((run) => run?.code === this.code());
  }

  /** The most telling prediction on the current run that has not been asked for. */
  nextPrediction(): { run: RecordedRun; prediction: Prediction } | undefined {
    const run = this.currentRun();
    if (!run || !allowsRung(this.context.rules(), "trace")) return undefined;
    const turns = tutorTurns(this.context.log.record);
    const asked = new Set(turns.map(({ question }) => question));
    const replies = turns.map(({ reply }) => reply ?? "").join("\n");
    const prediction = predictionsFor(run).find(
      (one) => !asked.has(one.question) && !isTold(one, run, replies),
    );
    return prediction && { run, prediction };
  }

  /** Records a run that the learner asked for. Resolves to whether it is now on show. */
  async watch(input: RunInput): Promise<boolean> {
    this.shown?.job?.cancel();
    const job = this.context.cancellation.startJob();
    const shown: Shown = { id: (this.shown?.id ?? 0) + 1, input, code: this.code(), job };
    this.shown = shown;
    if (this.failing) this.failing.isNewest = false;
    this.pointAt(0, true);
    const result = await this.record(input, job.signal);
    if (job.signal.aborted) return false;
    shown.job = undefined;
    if ("problem" in result) shown.problem = result.problem;
    else shown.run = result;
    return shown.run !== undefined;
  }

  /** Records a failing check, which the learner's approval of the checks covers. */
  async recordFailingCheck(signal: AbortSignal): Promise<void> {
    const input = this.failingInput();
    const key = JSON.stringify([this.code(), input]);
    if (!input || this.obstacle || key === this.failing?.key) return;
    const result = await this.record(input, signal);
    // The first recording of this code does not push aside a run that the learner chose.
    const isNewest = this.failing?.run?.code === this.code();
    if (!signal.aborted)
      this.failing = { key, run: "problem" in result ? undefined : result, isNewest };
  }

  show(run: RecordedRun, step: number, requested: boolean): void {
    if (run !== this.shown?.run) {
      this.shown?.job?.cancel();
      this.shown = { id: (this.shown?.id ?? 0) + 1, input: run.input, code: run.code, run };
    }
    this.pointAt(Math.max(0, Math.min(step, run.recording.steps.length)), requested);
  }

  /** Called once the prediction's question has been said. */
  stopFor(prediction: Prediction, run: RecordedRun, requested: boolean): void {
    this.open = { questionId: this.context.log.record.lastSaidId, prediction };
    this.show(run, prediction.step, requested);
  }

  /** Undefined when the words are no attempt at the open prediction. */
  resultOf(words: string): PredictionResult | undefined {
    const { prediction } = this;
    if (!prediction) return undefined;
    const givesUp = saysDontKnow(words) || asksForAnswer(words) || /\bshow me\W*$/i.test(words);
    return mark(prediction, words) ?? (givesUp ? "shown" : undefined);
  }

  /** The run that the open prediction is about. */
  get predictedRun(): RecordedRun | undefined {
    return this.prediction && this.shown?.run;
  }

  /** Whether the words hold nothing but a value or "I don't know", so that no model need read them. */
  isBare(words: string): boolean {
    if (!/\p{L}/u.test(words) || /^(?:i don'?t know|idk|no idea|show me)\W*$/i.test(words))
      return true;
    const answer = this.prediction?.answer ?? "";
    return this.resultOf(words) === "right" && words.length <= answer.length + "it is ".length;
  }

  reveal(prediction: Prediction): void {
    this.open = undefined;
    this.pointAt(prediction.revealStep, true);
  }

  view(): StepperView | undefined {
    if (!this.shown || this.shown.job?.signal.aborted) return undefined;
    const { id, input, code, run, problem } = this.shown;
    const state = run ? "ready" : "recording";
    return {
      id,
      state: problem ? "failed" : state,
      input,
      problem,
      outdated: code !== this.code(),
      ...this.pointer,
      predicting: this.prediction !== undefined,
    };
  }

  /** The run on show. While a prediction is open, it ends at the step that is asked about. */
  visibleRun(): RecordedRun | undefined {
    const { prediction } = this;
    const run = this.shown?.run;
    if (!run || !prediction) return run;
    const steps = run.recording.steps.slice(0, prediction.step + 1);
    const output = run.recording.output.slice(0, steps.at(-1)?.printed ?? 0);
    return { ...run, recording: { outcome: "limit", value: null, error: null, output, steps } };
  }

  private failingInput(): RunInput | undefined {
    return failingInputOf(
      this.context.log.record,
      (call) => this.recorder?.isLiteralCall(call) === true,
    );
  }

  private pointAt(step: number, requested: boolean): void {
    this.pointer = {
      step,
      moves: this.pointer.moves + 1,
      turn: this.context.log.record.lastSaidId,
      requested,
    };
  }

  private code(): string {
    const { files } = this.context;
    return files.textOf(files.main.path);
  }

  private async record(
    input: RunInput,
    signal: AbortSignal,
  ): Promise<RecordedRun | { problem: string }> {
    const { files, log } = this.context;
    const [code, { language }] = [this.code(), files.main];
    const isFailingCheck = JSON.stringify(input) === JSON.stringify(this.failingInput());
    files.commit();
    const recording = (await this.recorder?.record(input, signal)) ?? {
      problem: this.obstacle ?? "",
    };
    if ("problem" in recording) return recording;
    const table = isFailingCheck && code === this.code() ? keptTable(recording, code) : undefined;
    if (!signal.aborted) log.add({ type: "recorded", input, outcome: recording.outcome, table });
    return { recording, code, language, input };
  }
}
