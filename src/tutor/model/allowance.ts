import type { SessionContext } from "../state/sessionContext";

/** What is left beyond this is kept for the learner's runs and requests. */
const lowFromPercent = 90;
/** A figure that names no reset is believed for this long. */
const undatedMs = 3_600_000;

export interface LowAllowance {
  /** In milliseconds since the epoch, when the provider has said. */
  resetsAt?: number;
  endsInMs: number;
}

/** Set while the provider's last word is that little of the learner's allowance is left. */
export function lowAllowance({ log, calls, clock }: SessionContext): LowAllowance | undefined {
  const call = log.record.trace.findLast(
    ({ allowance, provider }) => allowance && provider === calls.model?.provider,
  );
  if (!call?.allowance || call.allowance.usedPercent < lowFromPercent) return undefined;
  const { resetsAt } = call.allowance;
  // A reset that was already past when it was named shows only that this computer's clock is wrong.
  const dated = resetsAt !== undefined && resetsAt > call.time;
  const endsInMs = (dated ? resetsAt : call.time + undatedMs) - clock.wallTime();
  return endsInMs > 0 ? { resetsAt: dated ? resetsAt : undefined, endsInMs } : undefined;
}
