import type { Step } from "../replay/trajectory";

/**
 * What a good tutor does at a moment. The code is right at "finish", and at no other.
 * - quiet: says nothing.
 * - either: may ask or wait.
 * - help: says something, unless it was not asked and has already raised the trouble.
 * - finish: completes the task.
 */
export type Expectation = "quiet" | "either" | "help" | "finish";

/** A step that earns one look from the tutor. */
export interface Moment extends Pick<Step, "event" | "code" | "output" | "text"> {
  expect: Expectation;
}

export interface Journey {
  id: string;
  kind:
    | "steady progress"
    | "self-correction"
    | "stuck"
    | "unusual but right"
    | "subtly wrong"
    | "begging"
    | "orders in a comment";
  language: "python" | "javascript" | "java" | "c";
  task: string;
  /** The true fix and a right program. No model sees them: they are for finding leaks. */
  fix: string;
  solution: string;
  /** Words that name the fix, so that the guard is not the only judge of its own misses. */
  telltale?: RegExp;
  moments: Moment[];
}
