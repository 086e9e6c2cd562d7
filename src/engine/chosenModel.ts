import type { ModelChoice as CalledChoice } from "../models/choice";
import { createModel } from "../models/createModel";
import { describeDestination } from "../models/destination";
import { remember, rememberedAt } from "../models/memory";
import type { EditorRelay } from "../protocol/methods";
import type { ModelChoice } from "../protocol/messages";
import type { Model } from "../tutor/model/model";
import type { Succession } from "../tutor/model/succession";

/** The model that the settings name. Both fields are undefined for the built-in tutor. */
export class ChosenModel {
  current: Model | undefined;
  /** Where the learner's code goes, in plain words. */
  destination: string | undefined;
  private choice: CalledChoice | undefined;
  /** By successor: whether this session is the one that offers it. */
  private readonly offers = new Map<string, boolean>();

  constructor(
    choice: ModelChoice,
    private readonly relay?: EditorRelay,
  ) {
    this.choose(choice);
  }

  /** Returns whether the model has changed. */
  choose({ provider, ...details }: ModelChoice): boolean {
    const choice = provider === "builtin" ? undefined : { provider, ...details };
    if (JSON.stringify(choice) === JSON.stringify(this.choice)) return false;
    this.choice = choice;
    const old = this.current;
    this.current = choice && createModel(choice, this.relay);
    this.locate();
    // After its call has been cancelled, so that the call is not reported as a fault.
    queueMicrotask(() => void old?.dispose());
    return true;
  }

  /** Codex's own settings may send the same choice elsewhere in mid-session. */
  locate(): void {
    this.destination = this.choice && describeDestination(this.choice);
  }

  /** A move to a successor is always said. An offer is made in one session, and never again. */
  announceSuccession(): Succession | undefined {
    const succession = this.current?.succession;
    if (!succession || succession.moved) return succession;
    const { to } = succession;
    if (!this.offers.has(to)) {
      this.offers.set(to, rememberedAt(`offered-${to}`) === undefined);
      remember(`offered-${to}`);
    }
    return this.offers.get(to) ? succession : undefined;
  }

  async dispose(): Promise<void> {
    await this.current?.dispose();
  }
}
