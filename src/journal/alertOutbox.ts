import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { z } from "zod";
import { isWebhook } from "../classroom/course/addresses";
import { dataFolder } from "../system/dataFolder";

const alertSchema = z.object({
  version: z.literal(1),
  webhook: z.string().refine(isWebhook),
  /** Random, so that it does not tie a name to a session handed in under a pseudonym. */
  idempotencyKey: z.string(),
  /** The key of the consent that it rests on. */
  consent: z.string(),
  payload: z.object({ learner: z.string(), time: z.string(), category: z.literal("safety") }),
});
export type Alert = z.infer<typeof alertSchema>;

export interface Slot {
  id: string;
  state: "waiting" | "sending" | "delivered" | "failed";
  attempts: number;
  /** When the next attempt is due, or when the last one ended. */
  time: number;
}

const slotName = /^(\w+)\.(waiting|sending|delivered|failed)\.(\d+)\.(\d+)$/;

/** Holds the learner's answers about alerts, and the outbox. */
export function alertFolder(): string {
  return join(dataFolder(), "alerts");
}

/** Whole or not at all, and for the user's eyes only. */
export function writePrivately(path: string, value: object): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const partial = `${path}.${process.pid}.tmp`;
  writeFileSync(partial, JSON.stringify(value), { mode: 0o600, flush: true });
  renameSync(partial, path);
}

/** A file for each alert. Its state is in its name, so that of two windows only one can change it. */
export class AlertOutbox {
  constructor(private readonly folder = join(alertFolder(), "outbox")) {}

  add(id: string, alert: Alert): void {
    writePrivately(this.pathOf({ id, state: "waiting", attempts: 0, time: 0 }), alert);
  }

  slots(): Slot[] {
    return (unlessGone(() => readdirSync(this.folder)) ?? []).flatMap((name) => {
      const [, id, state, attempts, time] = slotName.exec(name) ?? [];
      const slot = { state: state as Slot["state"], attempts: Number(attempts) };
      return id === undefined ? [] : [{ id, ...slot, time: Number(time) }];
    });
  }

  /** Undefined for a file that is not an alert. */
  read(slot: Slot): Alert | undefined {
    const text = readFileSync(this.pathOf(slot), "utf8");
    try {
      return alertSchema.parse(JSON.parse(text));
    } catch {
      return undefined;
    }
  }

  /** Undefined when another window moved it first. */
  move(slot: Slot, change: Partial<Slot>): Slot | undefined {
    const moved = { ...slot, ...change };
    return unlessGone(() => {
      renameSync(this.pathOf(slot), this.pathOf(moved));
      // The outcome is kept for the session to find; the name and the address are not.
      if (isSettled(moved)) writeFileSync(this.pathOf(moved), "", { mode: 0o600 });
      return moved;
    });
  }

  remove(slot: Slot): void {
    rmSync(this.pathOf(slot), { force: true });
  }

  private pathOf({ id, state, attempts, time }: Slot): string {
    return join(this.folder, [id, state, attempts, time].join("."));
  }
}

export function isSettled({ state }: Slot): boolean {
  return state === "delivered" || state === "failed";
}

function unlessGone<Value>(step: () => Value): Value | undefined {
  try {
    return step();
  } catch (error) {
    if (/^(?:ENOENT|ENOTDIR)$/.test((error as NodeJS.ErrnoException).code ?? "")) return undefined;
    throw error;
  }
}
