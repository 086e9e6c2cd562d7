import { setTimeout as sleep } from "node:timers/promises";
import { AlertOutbox, isSettled, type Alert, type Slot } from "../../journal/alertOutbox";
import { AlertConsents } from "./alertConsent";

const dayMs = 86_400_000;
const giveUpAfterMs = 7 * dayMs;
const keepOutcomeMs = 30 * dayMs;
const longestWaitMs = 15 * 60_000;
/** How long an attempt may go without news before its window is taken for dead. */
const leaseMs = 60_000;

const usualPace = { firstWaitMs: 2_000, deadlineMs: 15_000, lookEveryMs: 1_000 };

export type AlertProgress = "sending" | "unreached" | "delivered" | "failed";

/** Sees alerts through. Any number of couriers may share an outbox, and none keeps a process alive. */
export class AlertCourier {
  readonly outbox = new AlertOutbox();
  readonly consents = new AlertConsents();

  constructor(private readonly pace = usualPace) {}

  /** Tries at once whatever an earlier run left unsent. Never rejects. */
  async flush(): Promise<void> {
    const following = this.slots().map(async (slot) => {
      if (isSettled(slot) && Date.now() - slot.time > keepOutcomeMs) this.outbox.remove(slot);
      if (slot.state === "waiting") this.outbox.move(slot, { time: 0 });
      await this.follow(slot.id);
    });
    await Promise.allSettled(following);
  }

  hasUnsent(): boolean {
    return !this.slots().every(isSettled);
  }

  /** Reports until the alert is delivered or given up, by this window or another. Never rejects. */
  async follow(id: string, report?: (progress: AlertProgress) => void): Promise<void> {
    // A listing can miss a file that is being renamed, so one miss proves nothing.
    for (let misses = 0; misses < 3;) {
      const slot = this.slots().find((it) => it.id === id);
      misses = slot ? 0 : misses + 1;
      if (slot) report?.(progressOf(slot));
      if (slot && isSettled(slot)) return;
      const moved = slot && isDue(slot) && (await this.attempt(slot).catch(() => undefined));
      if (!moved) await sleep(this.pace.lookEveryMs, undefined, { ref: false });
    }
    report?.("failed");
  }

  async post({ webhook, payload, idempotencyKey: key }: Alert): Promise<boolean> {
    // Loaded on demand, because most sessions never make a request of their own.
    const { postAlert } = await import("../../system/alertPost");
    const { dispatcherFor } = await import("../../models/network");
    const { deadlineMs } = this.pace;
    return postAlert(webhook, payload, { key, dispatcher: dispatcherFor(webhook), deadlineMs });
  }

  private slots(): Slot[] {
    try {
      return this.outbox.slots();
    } catch {
      return [];
    }
  }

  private async attempt(due: Slot): Promise<Slot | undefined> {
    const attempts = due.attempts + 1;
    const slot = this.outbox.move(due, { state: "sending", attempts, time: Date.now() + leaseMs });
    if (!slot) return undefined;
    const settle = (state: Slot["state"]): Slot | undefined =>
      this.outbox.move(slot, { state, time: Date.now() });

    const alert = this.outbox.read(slot);
    if (!alert || this.consents.get(alert.consent)?.name === undefined) return settle("failed");
    if (await this.post(alert).catch(() => false)) return settle("delivered");
    if (Date.now() - Date.parse(alert.payload.time) > giveUpAfterMs) return settle("failed");
    const waitMs = Math.min(longestWaitMs, this.pace.firstWaitMs * 2 ** due.attempts);
    return this.outbox.move(slot, { state: "waiting", time: Date.now() + waitMs });
  }
}

/** A time further off than any wait means that the clock was put back. */
function isDue({ time }: Slot): boolean {
  return time <= Date.now() || time > Date.now() + longestWaitMs;
}

function progressOf({ state, attempts }: Slot): AlertProgress {
  if (state === "delivered" || state === "failed") return state;
  return attempts > (state === "sending" ? 1 : 0) ? "unreached" : "sending";
}
