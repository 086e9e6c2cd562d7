import { conceptOfError } from "../../tutor/model/conceptIds";
import type { RunError } from "../../tutor/runs/errorKinds";
import type { Anchor, EventOf, Timed } from "../../tutor/state/events";
import type { JournalEvent } from "../events";
import { bugBetween, firstChange, type Bug } from "./bug";

/** One difficulty that the tutor asked about, however many questions it took. */
export interface Obstacle {
  number: number;
  time: number;
  concept?: string;
  /** The first question that the tutor asked about it. */
  question?: string;
  /** Present when the task was finished unassisted, and the code in question changed. */
  bug?: Bug;
  fix?: Fix;
}

/** The learner changed the code, and a run, the checks or the model then found the trouble gone. */
export interface Fix {
  time: number;
  /** It came after a long run of failed tries with no word in between, so it may be luck. */
  byTrial: boolean;
  /** Absent where the journal holds no code. */
  change?: Bug;
}

/** An error that stopped a run, and that the learner got rid of before the tutor spoke. */
export type UnaidedFix = Fix & { concept?: string };

interface Crash {
  line?: number;
  file: File;
  before: File;
}

/** A file keeps its entry when it moves, so an obstacle can always find how it ended up. */
interface File {
  code: string;
  revisions: number;
  /** Its text when the task was last completed. */
  finished?: string;
}

interface Followed {
  obstacle: Obstacle;
  /** Each file as it was at the first question. */
  before: Map<File, File>;
  /** The first lines that a question pointed to, and the file's text at that moment. */
  place?: { anchor: Anchor; file: File; code: string };
  /** The program was stopping with an error. */
  raised: boolean;
  fixed?: Omit<Fix, "change"> & { file: File; code: string; byCompletion: boolean };
}

const mostBlindTries = 8;

/** Follows a journal's obstacles from the first question to the fix. */
export class Obstacles {
  readonly unaidedFixes: UnaidedFix[] = [];
  /** The first of each concept since the program last ran through, or the tutor last asked. */
  private readonly crashes = new Map<string | undefined, Crash>();
  private readonly followed = new Map<number, Followed>();
  private readonly files = new Map<string, File>();
  private raised = false;
  private isRevised = false;
  private blindTries = 0;
  private sawReference = false;
  /** A checkpoint ran an earlier version, and it ended differently from the finished one. */
  private hadBug = false;

  add(event: JournalEvent): void {
    this.addToFiles(event);
    const { time } = event;
    if (event.type === "said" && event.author !== "care") this.raise(event);
    else if (event.type === "asked") this.blindTries = 0;
    else if (event.type === "revealed" || event.type === "debriefed") this.sawReference = true;
    else if (event.type === "run" || event.type === "checked") this.addResult(event);
    else if (event.type === "obstacle-cleared")
      this.confirm(time, ({ obstacle }) => obstacle.number === event.obstacle);
    else if (event.type === "completed" && !["gave-up", "self-declared"].includes(event.basis))
      this.confirm(time, () => true, true);
    else if (event.type === "checkpoint-cases")
      this.hadBug ||= event.cases.some(({ version }) => version === "before");
    else if (event.type === "reopened")
      for (const one of this.followed.values()) if (one.fixed?.byCompletion) one.fixed = undefined;
  }

  /** `isOwnWork`: the task is finished, and unassisted. */
  list(isOwnWork: boolean): Obstacle[] {
    return [...this.followed.values()].map(({ obstacle, before, place, fixed }) => {
      const finished = isOwnWork ? place?.file.finished : undefined;
      const bug = place && finished ? bugBetween(place.anchor, place.code, finished) : undefined;
      const [[main, then] = []] = before;
      const isUnplaced = !bug && isOwnWork && this.hadBug && main?.finished && then;
      if (!fixed)
        return { ...obstacle, bug: isUnplaced ? firstChange(then.code, main.finished ?? "") : bug };
      const { time, byTrial, file, code } = fixed;
      const inPlace =
        place?.file === file &&
        (code === finished ? bug : bugBetween(place.anchor, place.code, code));
      const change = inPlace || firstChange(before.get(file)?.code ?? "", code);
      return { ...obstacle, bug, fix: { time, byTrial, change } };
    });
  }

  private get isWaitingForFix(): boolean {
    return [...this.followed.values()].some(({ fixed }) => !fixed);
  }

  private addToFiles(event: JournalEvent): void {
    if (event.type === "revision") {
      const file = this.files.get(event.path) ?? { code: "", revisions: 0 };
      file.code = event.code;
      file.revisions += 1;
      this.files.set(event.path, file);
      this.isRevised = true;
    } else if (event.type === "completed") {
      for (const file of this.files.values()) file.finished = file.code;
    } else if (event.type === "file-moved") {
      const file = this.files.get(event.from);
      this.files.delete(event.from);
      if (file) this.files.set(event.file.path, file);
    }
  }

  private raise({
    obstacle: number,
    time,
    concept,
    question,
    anchor,
  }: Timed<EventOf<"said">>): void {
    this.blindTries = 0;
    if (concept === undefined && question === undefined) return;
    this.crashes.clear();
    const one = this.followed.get(number) ?? {
      obstacle: { number, time },
      before: new Map([...this.files.values()].map((file) => [file, { ...file }])),
      raised: this.raised,
    };
    one.obstacle.concept ??= concept;
    one.obstacle.question ??= question;
    const file = anchor && this.files.get(anchor.path);
    if (anchor && file) one.place ??= { anchor, file, code: file.code };
    this.followed.set(number, one);
  }

  private addResult(event: Timed<EventOf<"run" | "checked">>): void {
    const outcome = event.type === "checked" ? event.report.outcome : undefined;
    if (outcome === "not-run") return;
    const isSound = event.type === "run" ? !event.error && !event.exitCode : outcome === "passed";
    const ranThrough = !event.error && (isSound || outcome === "failed");
    // A run that ends well may still print the wrong thing, so it only shows that an error has gone.
    if (ranThrough) this.confirm(event.time, ({ raised }) => raised || outcome === "passed");
    if (ranThrough) this.confirmCrashes(event.time);
    // Checks run at every pause, and so also on code that the learner knows to be unfinished.
    if (event.type === "run" && event.error) this.addCrash(event.error);
    // Code that does not build is often just half typed.
    const isHalfTyped = outcome === "build-failed" || event.error?.kind === "syntax";
    if (isSound && !this.isWaitingForFix) this.blindTries = 0;
    if (!isSound && !isHalfTyped && this.isRevised) this.blindTries += 1;
    this.raised = event.error !== undefined;
    this.isRevised = false;
  }

  private addCrash({ kind, path, line }: RunError): void {
    const file = this.files.get(path ?? "");
    const concept = conceptOfError[kind];
    // An error that the tutor has asked about is followed as an obstacle.
    const isAskedAbout = [...this.followed.values()].some(({ raised, fixed }) => raised && !fixed);
    if (file && !isAskedAbout && !this.crashes.has(concept))
      this.crashes.set(concept, { line, file, before: { ...file } });
  }

  private confirmCrashes(time: number): void {
    for (const [concept, { line = 1, file, before }] of this.crashes) {
      if (this.sawReference || !hasChanged(file, before)) continue;
      const change =
        bugBetween({ start: line, end: line }, before.code, file.code) ??
        firstChange(before.code, file.code);
      this.unaidedFixes.push({ concept, time, byTrial: this.blindTries > mostBlindTries, change });
    }
    this.crashes.clear();
  }

  private confirm(time: number, covers: (one: Followed) => boolean, byCompletion = false): void {
    if (this.sawReference) return;
    for (const one of this.followed.values()) {
      if (one.fixed || !covers(one)) continue;
      const files = [...(one.place ? [one.place.file] : []), ...one.before.keys()];
      const file = files.find((it) => hasChanged(it, one.before.get(it)));
      const byTrial = this.blindTries > mostBlindTries;
      if (file) one.fixed = { time, byTrial, file, code: file.code, byCompletion };
    }
  }
}

/** A hand-in may leave the code out, and then a revision is the only sign of a change. */
function hasChanged(now: File, before: File | undefined): boolean {
  return now.revisions !== before?.revisions && (now.code === "" || now.code !== before?.code);
}
