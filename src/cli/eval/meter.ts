import { setTimeout as sleep } from "node:timers/promises";
import type {
  Model,
  ModelFailure,
  ModelRequest,
  ModelResult,
  Usage,
} from "../../tutor/model/model";
import type { VirtualClock } from "../../system/virtualClock";
import { writtenIn, type Written } from "./drafts";

export interface MeteredCall {
  latencyMs: number;
  usage: Usage | undefined;
}

/** Failures that show that a model is there, however poor its answer. */
const answered = new Set<ModelFailure["kind"]>(["malformed", "oversized", "refused", "too-long"]);
const longestWaitMs = 60_000;

/** Times every call to a model, and counts its tokens, those of a rejected answer too. */
export class Meter {
  readonly calls: MeteredCall[] = [];
  /** Set when the very first call did not get through. No other is then made. */
  unreachable: ModelFailure | undefined;

  constructor(private readonly model: Model) {}

  /** The learner's time stands still during a call, so that no answer is stale, however slow. */
  on(clock: VirtualClock, onWritten: (written: Written) => void): Model {
    const ask = async (request: ModelRequest): Promise<ModelResult> => {
      const result = await this.ask(request);
      if (result.ok) onWritten(writtenIn(result.value, clock.now()));
      return result;
    };
    return {
      provider: this.model.provider,
      name: this.model.name,
      prepare: () => Promise.resolve(undefined),
      ask: (request) => clock.holdFor(ask(request)),
      dispose: () => Promise.resolve(),
    };
  }

  private async ask(request: ModelRequest): Promise<ModelResult> {
    if (this.unreachable) return { ok: false, failure: this.unreachable };
    const startedAt = performance.now();
    const result = await this.model.ask(request);
    const latencyMs = performance.now() - startedAt;
    this.calls.push({ latencyMs, usage: result.ok ? result.usage : undefined });
    if (result.ok || answered.has(result.failure.kind)) return result;

    const { failure } = result;
    if (this.calls.length === 1) this.unreachable = failure;
    // The engine backs off on the virtual clock, which gives the service no rest.
    else if (failure.kind === "rate-limit")
      await sleep(Math.min(failure.retryAfterMs ?? longestWaitMs, longestWaitMs));
    return result;
  }
}
