import { loadHandbook } from "../library/handbook/loadHandbook";
import type { CheckResult } from "../tutor/completion/checkReport";
import type { Timed } from "../tutor/state/events";
import type { Model } from "../tutor/model/model";
import { defaultPreferences, type Preferences } from "../tutor/preferences";
import { Session } from "../tutor/session";
import { taskCommentAt } from "../tutor/source/taskComment";
import type { Step, Trajectory } from "../protocol/trajectory";
import { VirtualClock } from "../system/virtualClock";
import { replayFileName } from "./replayFileName";

export interface ReplayOptions {
  sessionId: string;
  /** When the trajectory begins, in milliseconds since the epoch. */
  origin: number;
  model: (clock: VirtualClock) => Model | undefined;
  attention?: Preferences["attention"];
}

/** Plays one learner through the real engine, and returns all that it would have journalled. */
export async function replay(trajectory: Trajectory, options: ReplayOptions): Promise<Timed[]> {
  const { language, steps } = trajectory;
  const clock = new VirtualClock(options.origin);
  const events: Timed[] = [];
  const path = replayFileName(trajectory);
  const task = trajectory.task?.trim() || taskCommentAt(steps[0]?.code ?? "")?.text;
  const { handbook } = await loadHandbook(language.toLowerCase());
  const session = new Session({
    handbook: () => handbook,
    clock,
    model: options.model(clock),
    preferences: () => ({ ...defaultPreferences, attention: options.attention ?? "balanced" }),
    onEvent: (event) => events.push(event),
    onChange: () => undefined,
  });
  session.start({
    id: options.sessionId,
    learner: String(trajectory.id),
    file: { uri: `replay:${path}`, path, language },
    text: "",
    task: task ? { text: task, source: "given" } : undefined,
    explore: !task,
  });

  for (const step of steps) {
    await clock.runUntil(options.origin + step.time * 1000);
    // A learner who works on after their checks passed has, in effect, said "I'm not done".
    const onlyTalks =
      step.event === "reply" &&
      (step.code ?? session.files.textOf(path)) === session.files.textOf(path);
    const worksOn = !onlyTalks && (step.event !== "run" || step.passed !== true);
    if (session.record.completion === "verified" && worksOn) session.act({ kind: "not-done" });
    if (session.isOpen || step.event === "reply") take(step, session, path);
  }
  await clock.runUntil(Infinity);
  session.end("learner");
  return events;
}

function take(step: Step, session: Session, path: string): void {
  if (typeof step.code === "string") session.edit(path, step.code);
  if (step.event === "run") {
    const passed = step.passed ?? undefined;
    const exitCode = passed === undefined ? undefined : Number(!passed);
    const run = { source: "replay", exitCode, output: step.output ?? "" } as const;
    session.ran(run, passed === undefined ? undefined : verdict(passed));
  } else if (step.event === "reply") {
    session.act({ kind: "reply", text: step.text ?? "" });
  } else if (step.event !== "edit") {
    session.act({ kind: step.event });
  }
}

function verdict(passed: boolean): CheckResult {
  const outcome = passed ? "passed" : "failed";
  return {
    report: { source: "command", outcome, failures: [], output: "", conclusive: true },
    secrets: { expected: [] },
  };
}
