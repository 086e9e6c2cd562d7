/** Sizes are in characters. docs/reference.md states each of them. */
export const limits = {
  file: 1_000_000,
  task: 4_000,
  reply: 2_000,
  runInput: 10_000,
  otherFiles: 5,
  planSteps: 12,
  planStep: 200,
  /** The learner's own, on a hand-in or an alert. */
  name: 100,
} as const;

/** How long typing must stop before it counts as a pause. */
export const pauseMs = 2_000;

export function tooLarge(path: string): string {
  return `${path} has more than ${limits.file.toLocaleString("en")} characters, which is more than the tutor reads. Make it smaller to carry on.`;
}
