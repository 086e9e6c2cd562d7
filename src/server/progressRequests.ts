import { newSessionId } from "../journal/journalStore";
import { isClaimed } from "../journal/lock";
import { concepts } from "../learning/concepts";
import { progressOf } from "../learning/model/progress";
import { recallCards } from "../learning/model/recall";
import { isMidTask } from "../protocol/light";
import type { Handlers, Problem } from "../protocol/methods";
import type { progressRequests, ProgressReport, RecallAnswer } from "../protocol/progress";
import { availableExercises } from "./availableExercises";
import type { TutorHost } from "./tutorHost";

const longestRecallAnswer = 2000;

export function progressHandlers(host: TutorHost): Handlers<keyof typeof progressRequests> {
  const desk = new ProgressDesk(host);
  return {
    "socratic/progress": ({ root }) => desk.report(root),
    "socratic/recall": (recall) => desk.record(recall),
  };
}

class ProgressDesk {
  /** This engine's own journal of recalls, so that no other session's file is ever written. */
  private recallJournal: string | undefined;
  private lastSave: Promise<unknown> = Promise.resolve();

  constructor(private readonly host: TutorHost) {}

  async report(root: string | undefined): Promise<ProgressReport | null> {
    const { host } = this;
    const [{ digests, unreadable }, exercises] = await Promise.all([
      host.digests.read(),
      // A faulty exercise of the course is reported by the list of exercises, and need not stop this.
      availableExercises(root).catch(() => availableExercises(undefined)),
    ]);
    // Only now, since a task may have begun while the journals were read.
    const view = host.current?.view();
    if (view?.closedBook) return null;
    const taskOpen = isMidTask(view?.phase);
    const journalOn = host.settings.journal;

    // A journal that a window holds, with no completion in it, is an open task there.
    const open = new Set(
      digests
        .filter(({ id, completion }) => !completion && isClaimed(host.journals.pathOf(id)))
        .map(({ id }) => id),
    );
    if (view && taskOpen) open.add(view.id);
    const offerRecall = journalOn && !taskOpen;
    const progress = progressOf({
      digests,
      concepts,
      exercises: exercises.map(({ info }) => info),
      open,
      offerRecall,
      now: Date.now(),
    });
    return { ...progress, taskOpen, journalOn, unreadable };
  }

  /** One after another, so that a second click finds the card already rated. */
  record(recall: RecallAnswer): Promise<Problem> {
    const saving = this.lastSave.then(() => this.save(recall));
    this.lastSave = saving.catch(() => undefined);
    return saving;
  }

  private async save({ answer: typed, ...recall }: RecallAnswer): Promise<Problem> {
    const answer = typed.trim();
    if (answer === "") return "Say in your own words what was wrong first.";
    if (answer.length > longestRecallAnswer) {
      return `An answer can have at most ${longestRecallAnswer} characters. Shorten it.`;
    }
    const { journals, settings } = this.host;
    if (!settings.journal) {
      return "The journal is off, so this cannot be scheduled. Turn on “socratic.journal” first.";
    }
    const card = recallCards((await this.host.digests.read()).digests).find(
      ({ session, obstacle }) => session === recall.session && obstacle === recall.obstacle,
    );
    if (!card)
      return "The journal that this bug came from is gone, so there is nothing to schedule.";
    const time = Date.now();
    if (card.due > time) return null;

    const writer = journals.create((this.recallJournal ??= `${newSessionId(time)}-recall`));
    writer.append({ type: "recalled", time, ...recall, answer });
    writer.close();
    if (writer.problem === undefined) return null;
    this.recallJournal = undefined;
    return `Your answer was not saved: ${writer.problem}. Put that right, then rate it again.`;
  }
}
