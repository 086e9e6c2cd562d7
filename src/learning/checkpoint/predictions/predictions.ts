import { asksForAnswer, saysDontKnow } from "../../../tutor/dialogue/learnerIntent";
import { refuse, type Refusal } from "../../../tutor/refusal";
import { mark } from "../../../tutor/steps/marking";
import type { CheckpointPorts } from "../ports";
import { pageOn } from "../teaching";
import { CaseFinder } from "./findCases";
import { openRound, type Marking, type Round } from "./rounds";

const notAValue = refuse(
  "bad-input",
  "That cannot be marked. Type just the value, such as 7, “tea” or [1, 2], or the word “error”. “I don't know” shows the answer.",
);

/** The checkpoint that needs no model: the learner says what their code does, and a run marks it. */
export class Predictions {
  /** The code for which no more cases could be found. */
  private barren: string | undefined;
  private hasJustAnswered = false;

  constructor(private readonly ports: CheckpointPorts) {}

  get round(): Round | undefined {
    return openRound(this.ports.history.rounds);
  }

  /** Whether the last answer's marking is on show, in place of the next question. */
  get isReviewing(): boolean {
    const { round } = this;
    return this.hasJustAnswered || round?.markings.length === round?.cases.length;
  }

  get hasRunOut(): boolean {
    const { code, mainPath } = this.ports.history;
    return this.barren !== undefined && this.barren === code.get(mainPath);
  }

  /** Why their code cannot be run. */
  get obstacle(): string | undefined {
    const { recorder } = this.ports;
    return recorder ? recorder.obstacle() : "Programs cannot be run here.";
  }

  /** Resolves to what went wrong, if no round could be made. */
  async begin(signal: AbortSignal): Promise<string | undefined> {
    const { history, recorder } = this.ports;
    const earlier = (await this.ports.earlierHistories?.()) ?? [];
    const asked = [history, ...earlier]
      .flatMap(({ rounds }) => rounds)
      .flatMap(({ cases, markings }) => cases.slice(0, markings.length));
    const used = new Set(asked.map(({ run }) => run));
    const finder = recorder && new CaseFinder(history, recorder, used, signal);
    const found = (await finder?.find((await this.ports.testTexts?.()) ?? [])) ?? [];
    if (signal.aborted) return undefined;
    if (found.length === 0) {
      if (finder?.problem) return `Your code could not be run. ${finder.problem}`;
      this.barren = history.code.get(history.mainPath);
      return asked.length > 0
        ? "No new case was found for this code. Progress has more to practise."
        : "No short run of this code was found whose result you could work out and type. You can take the checkpoint in words instead.";
    }
    this.hasJustAnswered = false;
    const cases = found.map((one) => ({ ...one, page: pageOn(one.concept, "", this.ports) }));
    this.ports.add({ type: "checkpoint-cases", cases });
    return undefined;
  }

  /** Without words, the learner has asked to be shown. */
  answer(words?: string): Refusal | undefined {
    const asked = this.round?.cases[this.round.markings.length];
    if (!asked || this.isReviewing)
      return refuse("not-offered", "This one has been marked. Go on to the next.");
    const givesUp = words === undefined || saysDontKnow(words) || asksForAnswer(words);
    const result: Marking["result"] | undefined = givesUp ? "shown" : mark(asked, words);
    if (!result) return notAValue;
    const { concept, easy } = asked;
    this.hasJustAnswered = true;
    const said = givesUp ? undefined : words;
    this.ports.add({ type: "checkpoint-predicted", concept, result, said, easy });
    return undefined;
  }

  next(): void {
    const { round } = this;
    this.hasJustAnswered = false;
    if (round?.markings.length === round?.cases.length) this.close();
    this.ports.onChange();
  }

  /** A result from their words says more than this one, and so is not replaced. */
  close(): void {
    const { round, ports } = this;
    if (!round) return;
    ports.add({ type: "checkpoint-cases-closed" });
    const before = ports.history.checkpoint?.ending?.result;
    const result = round.markings.length > 0 ? "predicted" : "skipped";
    if (!before || (before !== "met" && before !== "not-met" && result === "predicted"))
      ports.add({ type: "checkpoint-ended", result });
  }
}
