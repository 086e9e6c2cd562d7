import type { Cell } from "../protocol/gradedCells";
import type { NotebookContext } from "../protocol/messages";
import {
  cellsAbove,
  cellTriedBy,
  contextOf,
  definesSomething,
  holdsOnlyTests,
  isUnderCellMagic,
  taskOf,
  testsOf,
  triesOut,
  workCellFor,
} from "../protocol/notebookCells";
import { hash } from "../tutor/source/hash";
import { taskCommentAt } from "../tutor/source/taskComment";
import { asksForWork } from "../tutor/task/taskWords";
import type { CellRun } from "./messages";
import { SetTests } from "./setTests";
import { asRun, type SavedCell } from "./savedNotebook";

/** The cell that a session is about, with all that the engine needs to know of its notebook. */
export interface Work {
  key: string;
  text: string;
  task: string | undefined;
  context: NotebookContext;
  isSaved: boolean;
}

/** What a run is evidence about. */
export interface Reading {
  work: Work;
  /** False for a cell that nobody is working on, such as an example that ran as it was given. */
  isExercise: boolean;
  /** The cell starts with `%%socratic`. */
  isAskedFor: boolean;
}

export interface GivenTask {
  text: string;
  tests?: string;
}

type KnownCell = SavedCell & { savedText: string; isEdited: boolean };

const asksForTutor = /^%%socratic(?:[ \t]+(.*))?$/;
const mostUnsavedCells = 200;

/** A notebook as the kernel knows it: the saved cells, overlaid with the code that has run since. */
export class Notebook {
  /** The exercise that the learner was last on. */
  private current: Work | undefined;
  private cells: KnownCell[] | undefined;
  private readonly unsaved = new Map<string, Cell>();
  /** The saved cell that a running cell was taken for, when their ids differ. */
  private readonly aliases = new Map<string, string>();
  private readonly givenTasks = new Map<string, GivenTask>();
  private readonly setTests = new SetTests();
  private readonly unsavedTests = new Map<string, { id: string | null; text: string }>();
  private given: { task: GivenTask; isTaken: boolean } | undefined;

  get isRead(): boolean {
    return this.cells !== undefined;
  }

  useSaved(saved: SavedCell[]): void {
    const before = this.cells && new Map(this.cells.map((cell) => [cell.key, cell]));
    this.cells = saved.map((cell) => {
      const old = before?.get(cell.key);
      this.unsaved.delete(cell.key);
      // What ran is newer than a saved text that has not changed.
      if (old?.savedText === cell.text) return { ...old, metadata: cell.metadata };
      return { ...cell, savedText: cell.text, isEdited: before !== undefined };
    });
    if (!before)
      for (const cell of this.cells) if (cell.isCode) this.setTests.noteGiven(this.cells, cell);
  }

  /** It is the task of the next cell that runs, and of any that has no Markdown above it. */
  giveTask(task: GivenTask): void {
    this.given = { task, isTaken: false };
  }

  /** Undefined for a run that is about no cell's work. */
  read(run: CellRun): Reading | undefined {
    const ran = { isCode: true, text: asRun(run.code) };
    const saved = this.overlay(run.id, ran.text);
    if (saved && this.given && ran.text.includes("%socratic_task"))
      this.givenTasks.set(saved.key, this.given.task);
    if (isOnlyMagics(ran)) return undefined;

    const asking = asksForTutor.exec(ran.text.split("\n", 1)[0]?.trim() ?? "");
    const reading = saved
      ? this.readSaved(saved, Boolean(asking))
      : this.readUnsaved(ran, run, Boolean(asking));
    if (!reading) return undefined;
    const work = this.setTests.mark({ ...reading.work, task: asking?.[1] ?? reading.work.task });
    const hasComment = taskCommentAt(work.text, 1) !== undefined;
    const isExercise =
      reading.isExercise ||
      hasComment ||
      Boolean(asking ?? run.error) ||
      work.key === this.current?.key;
    if (asking?.[1]) this.givenTasks.set(work.key, { text: asking[1] });
    if (isExercise) this.current = work;
    return { work, isExercise, isAskedFor: Boolean(asking) };
  }

  /** The same work, as the notebook and the magics describe it now. */
  refreshed(work: Work): Work {
    const saved = this.cells?.find(({ key }) => key === work.key);
    if (saved) return this.setTests.mark(this.savedWork(saved));
    const given = this.takeGivenTask(work.key);
    const below = given?.tests ?? work.context.below;
    return this.setTests.mark({
      ...work,
      task: given?.text ?? work.task,
      context: { ...work.context, below },
    });
  }

  /** The context of a saved cell that has not run in this kernel. */
  contextAt(key: string): NotebookContext {
    const saved = this.cells?.find((cell) => cell.key === key);
    return saved ? this.setTests.mark(this.savedWork(saved)).context : { prelude: "" };
  }

  /** Finds the saved cell that ran, and gives it the code that ran. */
  private overlay(id: string | null, text: string): KnownCell | undefined {
    const code = this.cells?.filter(({ isCode }) => isCode) ?? [];
    const byKey = (key: string | null | undefined): KnownCell | undefined =>
      code.find((cell) => cell.key === key);
    const cell = byKey(id) ?? byKey(this.aliases.get(id ?? "")) ?? likeliestCell(code, text, id);
    if (!cell) return undefined;
    if (id && !cell.hasId) this.aliases.set(id, cell.key);
    cell.isEdited ||= cell.text.trim() !== text.trim();
    cell.text = text;
    return cell;
  }

  private readSaved(ran: KnownCell, isAskedFor: boolean): Omit<Reading, "isAskedFor"> {
    const cells = this.cells ?? [];
    const tested = isAskedFor ? ran : (workCellFor(cells, ran) ?? ran);
    const cell = (!isAskedFor && cellTriedBy(cells, tested)) || tested;
    const work = this.savedWork(cell);
    const hasTests = work.context.graded || testsOf(cells, cell) !== undefined;
    // A cell that only gives the data is followed by the one that the task is for.
    const next = cells[cells.indexOf(cell) + 1];
    const endsTask = definesSomething(cell) || !next?.isCode || triesOut(next, cell);
    const isSet = endsTask && asksForWork(work.task ?? "");
    const isGiven = this.givenTasks.has(cell.key);
    return {
      work,
      isExercise: Boolean(work.task) && (cell.isEdited || hasTests || isSet || isGiven),
    };
  }

  private savedWork(cell: KnownCell): Work {
    const cells = this.cells ?? [];
    const above = cellsAbove(cells, cell);
    const sameTask = above.slice(above.findLastIndex(({ isCode }) => !isCode) + 1);
    const given =
      this.takeGivenTask(cell.key) ??
      sameTask.flatMap(({ key }) => this.givenTasks.get(key) ?? []).at(-1);
    const unsaved = [...this.unsaved.values()];
    const context = contextOf([...unsaved, ...cells], cell);
    const added = this.unsavedTests.get(cell.key);
    const isSince = cells.some(({ key }) => key === added?.id);
    const tests = (isSince ? undefined : added?.text) ?? given?.tests;
    return {
      key: cell.key,
      text: cell.text,
      task: given?.text ?? (taskOf(cells, cell).trim() || this.given?.task.text),
      // The learner's own tests do not replace those of their course.
      context:
        tests && !context.graded
          ? { ...context, below: joinTests(testsOf(cells, cell), tests) }
          : context,
      isSaved: true,
    };
  }

  private readUnsaved(
    ran: Cell,
    { id, error }: CellRun,
    isAskedFor: boolean,
  ): Omit<Reading, "isAskedFor"> | undefined {
    const { current } = this;
    const currentCell = { isCode: true, text: current?.text ?? "" };
    const isOther = current && id !== current.key && !isAskedFor;
    if (isOther && holdsOnlyTests(ran)) {
      this.unsavedTests.set(current.key, { id, text: ran.text });
      const work = { ...current, context: { ...current.context, below: ran.text } };
      return { work: current.isSaved ? this.refreshed(current) : work, isExercise: true };
    }
    if (isOther && triesOut(ran, currentCell))
      return { work: this.refreshed(current), isExercise: true };

    // At a prompt, each try is typed anew, so all under one task are revisions of the same work.
    const key = id ?? `typed-${hash(this.given?.task.text ?? "")}`;
    const own = id ?? hash(ran.text);
    this.unsaved.delete(own);
    const earlier = [...(this.cells ?? []), ...this.unsaved.values()];
    if (!error || definesSomething(ran)) this.remember(own, ran);
    const isAside =
      isOther && current.key === key && definesSomething(currentCell) && !definesSomething(ran);
    if (isAside) return error ? { work: current, isExercise: true } : undefined;

    const given = this.takeGivenTask(key) ?? this.given?.task;
    if (given) this.givenTasks.set(key, given);
    const below = this.unsavedTests.get(key)?.text ?? given?.tests;
    const context = { ...contextOf([...earlier, ran], ran), below };
    const work = { key, text: ran.text, task: given?.text, context, isSaved: false };
    return { work, isExercise: given !== undefined };
  }

  private remember(key: string, cell: Cell): void {
    this.unsaved.set(key, cell);
    const [oldest = ""] = this.unsaved.keys();
    if (this.unsaved.size > mostUnsavedCells) this.unsaved.delete(oldest);
  }

  private takeGivenTask(key: string): GivenTask | undefined {
    if (this.given && !this.given.isTaken) {
      this.given.isTaken = true;
      this.givenTasks.set(key, this.given.task);
    }
    return this.givenTasks.get(key);
  }
}

function joinTests(...cells: (string | undefined)[]): string {
  return cells.filter(Boolean).join("\n");
}

function isOnlyMagics(cell: Cell): boolean {
  return (
    isUnderCellMagic(cell) || cell.text.split("\n").every((line) => /^\s*(?:[%!?#]|$)/.test(line))
  );
}

/** A cell with an unknown id is the saved one that defines the same function, or has most of its lines. */
function likeliestCell(cells: KnownCell[], text: string, id: string | null): KnownCell | undefined {
  const only = (found: KnownCell[]): KnownCell | undefined =>
    found.length === 1 ? found[0] : undefined;
  const nameIn = (code: string): string | undefined =>
    /^(?:def|class) +[\p{L}\w]+/mu.exec(code)?.[0];
  const linesOf = (code: string): string[] => code.split("\n").filter((line) => line.trim() !== "");
  const name = nameIn(text);
  const lines = new Set(linesOf(text));
  const sharesLines = (cell: KnownCell): boolean => {
    const own = linesOf(cell.text);
    return own.filter((line) => lines.has(line)).length > own.length / 2;
  };
  // Where both sides have ids, an unknown one is a new cell.
  const unnamed = cells.filter(({ hasId }) => !hasId || !id);
  return (
    only(unnamed.filter((cell) => cell.text.trim() === text.trim())) ??
    only(cells.filter((cell) => name && nameIn(cell.text) === name)) ??
    only(unnamed.filter(sharesLines))
  );
}
