import type { Frame, State, Step, Value } from "./format";
import { isLoop, outlineOf, type Block, type Outline } from "./outline";
import type { RecordedRun } from "./run";
import { describeValue, printing } from "./stepTable";
import { callsIn, depthOf, loopsIn, stateAt, type Call, type Loop, type Pass } from "./structure";

const assignment = /^(?:[-+*/%:]?=|\+\+|--)$/;

/** What each step of a run did. A step's work includes that of the calls that its line makes. */
export class Timeline {
  readonly steps: Step[];
  readonly outline: Outline;
  readonly loops: Loop[];
  /** Every call, by its frame. */
  readonly calls = new Map<number, Call>();
  private readonly finishes: number[] = [];
  private readonly statements = new Map<number, string[]>();
  private readonly written = new Map<number, string[]>();

  constructor(readonly run: RecordedRun) {
    this.steps = run.recording.steps;
    this.outline = outlineOf(run.code, run.language);
    this.loops = loopsIn(run);
    const calls = callsIn(run);
    for (const call of calls) {
      this.calls.set(call.frame, call);
      calls.push(...call.children);
    }
    for (const [line, tokens] of this.outline.lines) {
      const first = this.outline.continues.get(line) ?? line;
      this.statements.set(first, [...(this.statements.get(first) ?? []), ...tokens]);
    }
    const running: { index: number; step: Step }[] = [];
    for (const [index, step] of this.steps.entries()) {
      for (let last = running.at(-1); last; last = running.at(-1)) {
        if (depthOf(last.step) < depthOf(step)) break;
        this.finishes[last.index] = index;
        running.pop();
      }
      running.push({ index, step });
    }
    const { outcome, stepsCut } = run.recording;
    if (outcome !== "finished" || stepsCut) return;
    for (const { index } of running) this.finishes[index] = this.steps.length;
  }

  lineAt(step: number): number {
    const line = this.steps[step]?.line ?? 0;
    return this.outline.continues.get(line) ?? line;
  }

  frameAt(step: number): Frame | undefined {
    return this.steps[step]?.stack.at(-1);
  }

  stateAt(step: number): State | undefined {
    return stateAt(this.run, step);
  }

  /** The step at which this one's work is done. Undefined when it was not seen to finish. */
  after(step: number): number | undefined {
    return this.finishes[step];
  }

  /** The next step of the same call. */
  next(step: number): number | undefined {
    const after = this.after(step);
    const isSame = after !== undefined && this.frameAt(after)?.id === this.frameAt(step)?.id;
    return isSame ? after : undefined;
  }

  /** Like `after`, past any further steps of the same statement. */
  afterStatement(step: number): number | undefined {
    const line = this.lineAt(step);
    const repeats = this.blockAt(line);
    if (repeats && isLoop(repeats)) return this.after(step);
    let last = step;
    for (let next = this.next(last); next && this.lineAt(next) === line; next = this.next(last)) {
      const isNewPass = this.loops.some(({ passes }) =>
        passes.some((pass) => pass.firstStep === next),
      );
      if (isNewPass) break;
      last = next;
    }
    return this.after(last);
  }

  /** The tokens of the statement that a step runs. */
  tokensAt(step: number): string[] {
    return this.statements.get(this.lineAt(step)) ?? [];
  }

  /** The loop or `if` whose test is on this line. */
  blockAt(line: number): Block | undefined {
    return this.outline.blocks.find(({ keyword, test }) => keyword !== "else" && test[0] === line);
  }

  loopOn(line: number): Block | undefined {
    return this.outline.blocks.find((block) => block.line === line && isLoop(block));
  }

  /** The steps of a range that belong to the call in which it begins. */
  ownSteps({ firstStep, lastStep }: Pass): number[] {
    const steps: number[] = [];
    let step: number | undefined = firstStep;
    for (; step !== undefined && step <= lastStep; step = this.next(step)) steps.push(step);
    return steps;
  }

  /** The step whose line made a call. */
  callerOf(frame: number): number | undefined {
    const first = this.calls.get(frame)?.firstStep ?? 0;
    const caller = this.steps[first]?.stack.at(-2)?.id;
    for (let step = first - 1; step >= 0; step--)
      if (this.frameAt(step)?.id === caller) return step;
    return undefined;
  }

  /** The step that raised, when it was kept. */
  failingStep(): number | undefined {
    const { outcome, stepsCut, errorLine } = this.run.recording;
    if (outcome !== "raised" || stepsCut) return undefined;
    const step = this.steps.findLastIndex(({ line }) => line === (errorLine ?? line));
    return step === -1 ? undefined : step;
  }

  /** The variables in the test of the loop on a line that have a value at a step. */
  namesOn(line: number, step: number): string[] {
    const tokens = this.statements.get(this.loopOn(line)?.test[0] ?? line) ?? [];
    return [...new Set(tokens)].filter((name) => this.valueOf(name, this.frameAt(step)?.id, step));
  }

  /** What a name means in a frame: its own variable, or else one of the top level. */
  valueOf(name: string, frame: number | undefined, step: number): Value | undefined {
    const stack = this.stateAt(step)?.stack ?? [];
    const within = (id: number | undefined): Value | undefined =>
      stack.find((one) => one.id === id)?.variables.find((one) => one.name === name)?.value;
    return stack.some(({ id }) => id === frame) ? (within(frame) ?? within(0)) : undefined;
  }

  textOf(name: string, frame: number | undefined, step: number): string | undefined {
    const [value, state] = [this.valueOf(name, frame, step), this.stateAt(step)];
    return value && state && describeValue(value, state);
  }

  /** The variables that a step's statement names, and that have a value before it. */
  reads(step: number): string[] {
    const frame = this.frameAt(step)?.id;
    const tokens = this.tokensAt(step);
    const names = tokens.flatMap((token, index) => {
      if (tokens[index - 1] === "." || tokens[index + 1] === "=") return [];
      const hasFields = tokens[index - 1] === "f" || token.startsWith("`");
      const fields = hasFields ? (token.match(/\{[^{}]*\}/g) ?? []).join(" ") : "";
      return fields.match(/[\p{L}_][\p{L}\p{N}_]*/gu) ?? [token];
    });
    return [...new Set(names)].filter((name) => this.valueOf(name, frame, step));
  }

  /** Whether a step's statement begins by assigning to a variable. */
  assigns(step: number, name: string): boolean {
    const [first, second = ""] = this.tokensAt(step);
    return first === name && assignment.test(second);
  }

  /** The variables that a step's statement names and changes, or assigns. */
  writes(step: number): string[] {
    const known = this.written.get(step);
    if (known) return known;
    const [frame, after, tokens] = [this.frameAt(step)?.id, this.after(step), this.tokensAt(step)];
    const isWritten = (name: string): boolean => {
      const now = after === undefined ? undefined : this.textOf(name, frame, after);
      if (now === undefined) return false;
      return this.assigns(step, name) || now !== this.textOf(name, frame, step);
    };
    const names = [...new Set(tokens)].filter(isWritten);
    this.written.set(step, names);
    return names;
  }

  /** The latest step before this one, in the same call, that wrote a variable. */
  lastWrite(name: string, step: number): number | undefined {
    const frame = this.frameAt(step)?.id;
    for (let earlier = step - 1; earlier >= 0; earlier--) {
      if (this.frameAt(earlier)?.id === frame && this.writes(earlier).includes(name))
        return earlier;
    }
    return undefined;
  }

  /**
   * What a step's own line printed. In `print(square(3))` the output appears as the call's last
   * line ends, so it goes to the line that names a way to print. If two do, it cannot be shared out.
   */
  printedBy(step: number): string {
    const after = this.after(step);
    if (after === undefined) return "";
    const { output } = this.run.recording;
    const text = output.slice(this.steps[after - 1]?.printed, this.stateAt(after)?.printed);
    if (text === "") return "";
    const ending = [after - 1];
    for (const inner of ending) {
      const caller = this.callerOf(this.frameAt(inner)?.id ?? 0);
      if (caller !== undefined && this.after(caller) === after) ending.push(caller);
    }
    const printers = ending.filter((one) =>
      this.tokensAt(one).some((token) => printing.test(token)),
    );
    return printers.length <= 1 && step === (printers[0] ?? after - 1) ? text : "";
  }

  /** The loops of its own call that a step is in, outermost first. */
  loopsAt(step: number): Loop[] {
    const frame = this.frameAt(step)?.id;
    return this.loops.filter(
      (loop) => loop.frame === frame && loop.firstStep <= step && step <= loop.lastStep,
    );
  }
}
