import {
  failed,
  type Model,
  type ModelFailure,
  type ModelRequest,
  type ModelResult,
  type Provider,
} from "../tutor/model/model";
import type { Succession } from "../tutor/model/succession";

export type Failed = Extract<ModelResult, { ok: false }>;

/** A provider's own work. It may throw or hang: `boundedModel` deals with both. */
export interface Backend {
  readonly succession?: Succession | undefined;
  prepare(signal: AbortSignal): Promise<ModelFailure | undefined>;
  /** The request's signal also aborts at the deadline, and on disposal. */
  ask(request: ModelRequest): Promise<ModelResult>;
  dispose(): Promise<void>;
}

/** Carries an expected failure up from deep in a provider. */
export class FailureError extends Error {
  readonly failure: ModelFailure;

  constructor({ failure }: Failed) {
    super(failure.message);
    this.failure = failure;
  }
}

export function cancelled(): Failed {
  return failed("cancelled", "The request was cancelled.");
}

/** Keeps the promises of `Model` for any backend, and loads the backend on first use. */
export function boundedModel(
  { provider, name, timeoutMs }: { provider: Provider; name: string; timeoutMs: number },
  load: () => Promise<Backend>,
): Model {
  let loading: Promise<Backend> | undefined;
  let loaded: Backend | undefined;
  let disposal: Promise<void> | undefined;
  const inFlight = new Set<() => void>();

  function withinLimits<T>(
    outer: AbortSignal | undefined,
    work: (backend: Backend, signal: AbortSignal) => Promise<T>,
  ): Promise<T | Failed> {
    if (disposal || outer?.aborted) return Promise.resolve(cancelled());
    return new Promise((resolve) => {
      const controller = new AbortController();
      const settle = (result: T | Failed): void => {
        clearTimeout(timer);
        outer?.removeEventListener("abort", cancel);
        inFlight.delete(cancel);
        resolve(result);
      };
      const abandon = (result: Failed): void => {
        settle(result);
        controller.abort();
      };
      const cancel = (): void => abandon(cancelled());
      // A delay past 32 bits would make the timer fire at once.
      const timer = setTimeout(() => abandon(late()), Math.min(timeoutMs, 2 ** 31 - 1));
      outer?.addEventListener("abort", cancel);
      inFlight.add(cancel);
      (loading ??= load())
        .then((backend) => {
          loaded = backend;
          controller.signal.throwIfAborted();
          return work(backend, controller.signal);
        })
        .then(settle, (error: unknown) => abandon(asFailure(error)));
    });
  }

  function nameInUse(): string {
    return loaded?.succession?.moved ? loaded.succession.to : name;
  }

  function late(): Failed {
    return failed(
      "timeout",
      `${nameInUse()} did not answer within ${timeoutMs / 1000} s. ` +
        "Try again, allow it longer, or choose a faster model.",
    );
  }

  function asFailure(error: unknown): Failed {
    if (error instanceof FailureError) return { ok: false, failure: error.failure };
    // An error's message may quote the model, so only a system code is passed on.
    const code = String((error as NodeJS.ErrnoException | undefined)?.code);
    const cause = /^E[A-Z]+$/.test(code) ? ` (${code})` : "";
    return failed(
      "unavailable",
      `The call to ${nameInUse()} broke off${cause}. Try again, or choose another model.`,
    );
  }

  return {
    provider,
    get name() {
      return nameInUse();
    },
    get succession() {
      return loaded?.succession;
    },
    async prepare() {
      const result = await withinLimits(undefined, async (backend, signal) => ({
        failure: await backend.prepare(signal),
      }));
      return result.failure;
    },
    ask: (request) =>
      withinLimits(request.signal, (backend, signal) => backend.ask({ ...request, signal })),
    dispose() {
      for (const cancel of inFlight) cancel();
      disposal ??= Promise.resolve(loading)
        .then((backend) => backend?.dispose())
        .catch(() => undefined);
      return disposal;
    },
  };
}
