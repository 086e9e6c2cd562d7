import { failed, type Model, type ModelResult } from "../../tutor/model/model";
import type { VirtualClock } from "../../system/virtualClock";

/** Makes a real call, then delivers its answer as late in virtual time as it was in real time. */
export function onVirtualTime(model: Model, clock: VirtualClock): Model {
  return {
    provider: model.provider,
    name: model.name,
    // Readiness is left to the first call, so that a failure appears as a line of output.
    prepare: () => clock.holdFor(model.prepare().then(() => undefined)),
    async ask(request): Promise<ModelResult> {
      const startedAt = performance.now();
      const result = await clock.holdFor(model.ask(request));
      return deliver(result, Math.round(performance.now() - startedAt), clock, request.signal);
    },
    dispose: () => Promise.resolve(),
  };
}

/** For measuring pacing alone: it takes this long and always stays silent. */
export function silentStandIn(latencyMs: number, clock: VirtualClock): Model {
  const silence = { ok: true, value: { state: "progressing", action: "silent" } } as const;
  return {
    provider: "openai",
    name: "Dry run",
    prepare: () => Promise.resolve(undefined),
    ask: ({ signal }) => deliver(silence, latencyMs, clock, signal),
    dispose: () => Promise.resolve(),
  };
}

export function deliver(
  result: ModelResult,
  latencyMs: number,
  clock: VirtualClock,
  signal: AbortSignal,
): Promise<ModelResult> {
  return new Promise((resolve) => {
    const cancel = clock.after(latencyMs, () => resolve(result));
    signal.addEventListener("abort", () => {
      cancel();
      resolve(failed("cancelled", "The call was cancelled."));
    });
  });
}
