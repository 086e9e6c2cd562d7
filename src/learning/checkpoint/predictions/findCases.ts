import type { RunInput } from "../../../tutor/steps/format";
import { asTyped } from "../../../tutor/steps/inputs";
import { predictionsFor, type Prediction } from "../../../tutor/steps/prediction";
import type { RecordedRun } from "../../../tutor/steps/run";
import type { Recorder } from "../../../tutor/steps/stepper";
import type { PredictionCase } from "../../events";
import type { SessionHistory } from "../../sessionHistory";
import { changedData, type Data } from "./changedData";
import { guessedCalls, guessedLines, knownInputs, linesTaken } from "./inputs";
import { askInside, askResult, caseOf, givesBack, isPredictable, runKey } from "./questions";

interface Version {
  code: string;
  /** What the tutor took its trouble to be about. */
  concept?: string;
}

/** A run of the finished program, and the question on how it ends. */
interface Sound {
  run: RecordedRun;
  result: Prediction;
}

const mostRuns = 30;
const mostVersions = 3;
const mostInputs = 4;
const turnsPerRound = 6;

/** Runs the learner's code, old and new, until it has a few questions whose answers it knows. */
export class CaseFinder {
  /** Why nothing can be run, once that is known. */
  problem: string | undefined;
  private readonly cases: PredictionCase[] = [];
  private readonly runs = new Map<string, RecordedRun | undefined>();
  private readonly code: string;

  /** `used` holds the runs that the learner has been asked about, whose answers they have seen. */
  constructor(
    private readonly history: SessionHistory,
    private readonly recorder: Recorder,
    private readonly used: Set<string>,
    private readonly signal: AbortSignal,
  ) {
    this.code = history.code.get(history.mainPath) ?? "";
  }

  async find(tests: string[]): Promise<PredictionCase[]> {
    const firstTurn = this.used.size;
    const sound = await this.soundRuns(tests);
    const [first] = sound;
    if (!first) return [];
    const bug = await this.findBug(sound);
    const base = bug?.now ?? first;
    const concept =
      bug?.version.concept ??
      this.history.lesson?.concepts[0] ??
      (bug && predictionsFor(bug.before.run)[0]?.concept) ??
      askInside(base.run)?.concept ??
      base.result.concept ??
      "variables";
    if (bug) {
      const { run, result } = bug.before;
      // A failing check or the stepper may have shown them this very result.
      const easy = this.history.inputs.some((input) => runKey({ ...run, input }) === runKey(run));
      this.add(run, result, { version: "before", concept, easy });
    }
    // They know what the task asks for, so this one shows less than the others.
    this.add(base.run, base.result, { version: "now", concept, easy: true });

    const wanted = this.cases.length + (this.cases.length > 0 ? 2 : 3);
    for (let turn = firstTurn; turn < firstTurn + turnsPerRound; turn++) {
      // An input such as an empty list has nothing in it to change, so the others get their turn.
      const from = turn < firstTurn + turnsPerRound / 2 ? base : sound[turn % sound.length];
      const data = from && changedData(from.run.input, this.code, turn);
      const isLast = this.cases.length === wanted - 1;
      if (data) await this.addChanged(data, concept, isLast, bug?.version);
      if (this.cases.length === wanted) break;
    }
    return this.cases;
  }

  /** The last question is how a run ends, with the bug if there was one. Others look inside a run. */
  private async addChanged(
    data: Data,
    concept: string,
    isLast: boolean,
    bug?: Version,
  ): Promise<void> {
    const now = await this.soundRun(data);
    if (!now) return;
    const add = (
      version: PredictionCase["version"],
      { run, result }: Sound,
      about = concept,
    ): boolean => {
      const changedLine = data.edit && run.code.split("\n").indexOf(data.edit[1]) + 1;
      return this.add(run, result, { version, concept: about, changedLine });
    };
    const before = isLast && bug && (await this.differing(bug, data, now));
    if (before && add("before", before)) return;
    const inside = !isLast && askInside(now.run);
    if (inside && add("now", { run: now.run, result: inside }, inside.concept)) return;
    add("now", now);
  }

  /** No two answers are alike, so that saying one thing every time gets nowhere. */
  private add(run: RecordedRun, asked: Prediction, about: Parameters<typeof caseOf>[2]): boolean {
    const key = runKey(run);
    if (this.used.has(key) || this.cases.some(({ answer }) => answer === asked.answer))
      return false;
    this.used.add(key);
    this.cases.push(caseOf(run, asked, about));
    return true;
  }

  /** Inputs that have come up are best. Without any, small ones are tried until some fit. */
  private async soundRuns(tests: string[]): Promise<Sound[]> {
    const { history, recorder, code } = this;
    const isLiteralCall = (call: string): boolean => recorder.isLiteralCall(call);
    const found: Sound[] = [];
    const attempt = async (input: RunInput | undefined): Promise<void> => {
      const sound = input && found.length < mostInputs && (await this.soundRun({ input }));
      if (sound) found.push(sound);
    };
    for (const input of knownInputs(history, tests, isLiteralCall)) await attempt(input);
    const typed = guessedLines(code);
    for (const lines of typed) {
      if (found.length > 0) break;
      const run = await this.run(code, { input: asTyped(`${lines.join("\n")}\n`) });
      await attempt(run?.recording.outcome === "finished" ? linesTaken(lines, run) : undefined);
    }
    if (found.length === 0 && typed.length === 0) await attempt({});
    const wanted = found.length + Number(found.length < 2);
    for (const input of guessedCalls(code, history.task ?? "", isLiteralCall))
      if (found.length < wanted) await attempt(input);
    return found;
  }

  /** An earlier version that ran, and ended differently from the finished one. */
  private async findBug(
    sound: Sound[],
  ): Promise<{ version: Version; before: Sound; now: Sound } | undefined> {
    for (const version of this.earlierVersions()) {
      for (const now of sound) {
        const before = await this.differing(version, { input: now.run.input }, now);
        if (before) return { version, before, now };
      }
    }
    return undefined;
  }

  /** What the tutor asked about comes first, then what was run or checked, latest first. */
  private earlierVersions(): Version[] {
    const { exchanges, mainPath, tried } = this.history;
    const asked = exchanges.filter((it) => it.path === mainPath && it.question && !it.afterTask);
    const all = [...asked.toReversed(), ...tried.toReversed().map((code) => ({ code }))];
    const isNew = ({ code }: Version, at: number): boolean =>
      code !== this.code && at === all.findIndex((other) => other.code === code);
    return all.filter(isNew).slice(0, mostVersions);
  }

  private async differing({ code }: Version, data: Data, now: Sound): Promise<Sound | undefined> {
    const run = await this.run(code, data);
    // A single step is an empty starter, which is no bug of theirs.
    const isAttempt = run && (run.recording.steps.length > 1 || run.recording.value !== "None");
    const result = isAttempt && isPredictable(run) && askResult(run, givesBack(now.run));
    return result && result.answer !== now.result.answer ? { run, result } : undefined;
  }

  private async soundRun(data: Data): Promise<Sound | undefined> {
    const run = await this.run(this.code, data);
    if (run?.recording.outcome !== "finished" || !isPredictable(run)) return undefined;
    const result = askResult(run, givesBack(run)) ?? askInside(run);
    return result && { run, result };
  }

  private async run(original: string, { input, edit }: Data): Promise<RecordedRun | undefined> {
    const lines = original.split("\n");
    if (edit && !lines.includes(edit[0])) return undefined;
    const code = edit ? lines.with(lines.indexOf(edit[0]), edit[1]).join("\n") : original;
    const key = runKey({ code, input });
    const isOver = this.signal.aborted || this.runs.size >= mostRuns;
    if (this.runs.has(key) || isOver) return this.runs.get(key);
    const recording = await this.recorder.record(input, this.signal, code);
    // It may be this input alone that cannot be run, so it matters only if nothing else can.
    if ("problem" in recording) this.problem ??= recording.problem;
    const { language } = this.history;
    this.runs.set(key, "problem" in recording ? undefined : { recording, code, input, language });
    return this.runs.get(key);
  }
}
