import type { Clock } from "../pacing/clock";
import type { EventOf } from "../state/events";
import { failed, type Model, type ModelFailure, type ModelResult } from "./model";
import type { Outage } from "./outage";
import type { SessionLog } from "../state/sessionLog";

export interface Call<Answer> extends Pick<EventOf<"call">, "purpose" | "trigger"> {
  instructions: string;
  schema: Record<string, unknown>;
  /** Built again at a smaller scale when it does not fit. `sent` replaces it in the trace. */
  input: (scale: number) => { text: string; sent?: string; diff?: string };
  /** Undefined for an answer of the wrong shape. */
  parse: (value: unknown) => Answer | undefined;
}

export type CallResult<Answer> =
  { ok: true; id: number; answer: Answer } | { ok: false; failure: ModelFailure };

const firstBackOffMs = 15_000;
const longestBackOffMs = 300_000;
const unknownResetMs = 900_000;
const smallestScale = 0.125;

const cancelled = failed("cancelled", "The call was cancelled.");
const noModel = failed("misconfigured", "The built-in tutor cannot do this. Choose a model first.");
const malformed = failed(
  "malformed",
  "The model's answer was not in the form that the tutor asked for. Try again, or choose another model.",
);

/** The one way to the model: one call at a time, each traced, with back-off after a failure. */
export class ModelQueue {
  /** Undefined when the built-in tutor is the learner's choice. */
  model: Model | undefined;
  outage: Outage | undefined;
  private failures = 0;
  private scale = 1;
  private busy: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly log: SessionLog,
    private readonly clock: Clock,
    private readonly onChange: () => void,
  ) {}

  async use(model: Model | undefined): Promise<void> {
    this.model = model;
    this.scale = 1;
    this.noteOutcome(undefined);
    const failure = await model?.prepare();
    if (failure && this.model === model && !this.outage) this.noteOutcome(failure);
    // Getting ready may have changed what there is to say about the model.
    else this.onChange();
  }

  /** Lets the next call out at once, whoever had named the wait. */
  stopWaiting(): void {
    // The learner may have raised the context length.
    if (this.outage?.failure.kind === "too-long") this.scale = 1;
    this.outage &&= { ...this.outage, until: this.clock.now(), firm: false };
  }

  /** Whether a call may go out now. A learner who asks may cut our own back-off short. */
  isOpen(requested: boolean): boolean {
    if (!this.model) return false;
    const { outage } = this;
    return !outage || this.clock.now() >= outage.until || (requested && !outage.firm);
  }

  call<Answer>(call: Call<Answer>, signal: AbortSignal): Promise<CallResult<Answer>> {
    const result = this.busy.then(() => this.send(call, signal));
    this.busy = result.catch(() => undefined);
    return result;
  }

  private async send<Answer>(call: Call<Answer>, signal: AbortSignal): Promise<CallResult<Answer>> {
    const { model, outage } = this;
    if (signal.aborted) return cancelled;
    if (!model) return noModel;
    if (outage && !this.isOpen(true)) return { ok: false, failure: outage.failure };

    const { text, sent = text, diff } = call.input(this.scale);
    const startedAt = this.clock.now();
    const trace = (result: ModelResult): number => {
      const id = this.log.record.lastCallId + 1;
      const { purpose, trigger } = call;
      const details = result.ok
        ? { usage: result.usage, allowance: result.allowance, remarks: result.remarks }
        : { failure: result.failure };
      const latencyMs = this.clock.now() - startedAt;
      const who = { provider: model.provider, model: model.name };
      this.log.add({
        type: "call",
        id,
        purpose,
        trigger,
        ...who,
        latencyMs,
        sent,
        diff,
        ...details,
      });
      return id;
    };

    // Traced at the moment of cancelling, which keeps it ahead of an `ended` event.
    const traceCancelled = (): number => trace(cancelled);
    signal.addEventListener("abort", traceCancelled, { once: true });
    const { instructions, schema } = call;
    const result = await model.ask({ instructions, input: text, schema, signal });
    signal.removeEventListener("abort", traceCancelled);
    if (signal.aborted) return cancelled;

    const answer = result.ok ? call.parse(result.value) : undefined;
    if (answer !== undefined) {
      this.noteOutcome(undefined);
      return { ok: true, id: trace(result), answer };
    }
    const problem = result.ok ? malformed : result;
    trace(problem);
    if (problem.failure.kind === "too-long" && this.scale > smallestScale) {
      this.scale /= 2;
      return this.send(call, signal);
    }
    if (problem.failure.smallerMayFit) this.scale = Math.max(this.scale / 2, smallestScale);
    // A model that fumbles a side question can still tutor.
    if (
      call.purpose === "assess" ||
      call.purpose === "trial" ||
      problem.failure.kind !== "malformed"
    ) {
      this.noteOutcome(problem.failure);
    }
    return problem;
  }

  private noteOutcome(failure: ModelFailure | undefined): void {
    this.failures = failure ? this.failures + 1 : 0;
    if (failure) {
      const named =
        failure.retryAfterMs ?? (failure.kind === "usage-limit" ? unknownResetMs : undefined);
      const own = Math.min(firstBackOffMs * 2 ** (this.failures - 1), longestBackOffMs);
      const firm = named !== undefined || failure.kind === "rate-limit";
      // A provider that keeps failing, or names no time at all, gets at least our own wait.
      const waitMs = named && this.failures === 1 ? named : Math.max(named ?? 0, own);
      this.outage = { failure, until: this.clock.now() + waitMs, firm };
    } else {
      this.outage = undefined;
    }
    this.onChange();
  }
}
