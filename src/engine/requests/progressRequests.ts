import { newSessionId } from "../../journal/journalStore";
import { conceptsWith } from "../../learning/concepts";
import { progressOf } from "../../learning/model/progress";
import { missedAndDue, recallCards } from "../../learning/model/recall";
import { isMidTask } from "../../protocol/clientHelpers";
import type { Handlers } from "../../protocol/methods";
import type { progressRequests, ProgressReport, RecallAnswer } from "../../protocol/progress";
import { refuse, type Refusal } from "../../tutor/refusal";
import { availableExercises } from "../availableExercises";
import { findCourseConcepts } from "../course/courseFile";
import type { SessionManager } from "../sessionManager";
import { openSessions, recordPage } from "./recordRequests";

const longestRecallAnswer = 2000;

export function progressHandlers(manager: SessionManager): Handlers<keyof typeof progressRequests> {
  const reader = new ProgressReader(manager);
  return {
    "socratic/progress": ({ root }) => reader.report(root),
    "socratic/recall": (recall) => reader.record(recall),
    "socratic/recordPage": ({ session }) => recordPage(manager, session),
  };
}

class ProgressReader {
  /** This engine's own journal of recalls, so that no other session's file is ever written. */
  private recallJournal: string | undefined;
  private lastSave: Promise<unknown> = Promise.resolve();

  constructor(private readonly manager: SessionManager) {}

  async report(root: string | undefined): Promise<ProgressReport | null> {
    const { manager } = this;
    const [{ digests, unreadable }, exercises, own] = await Promise.all([
      manager.digests.read(),
      // A faulty exercise of the course is reported by the list of exercises, and need not stop this.
      availableExercises(root).catch(() => availableExercises(undefined)),
      findCourseConcepts(root),
    ]);
    // Only now, since a task may have begun while the journals were read.
    const view = manager.current?.view();
    if (view?.closedBook) return null;
    const taskOpen = isMidTask(view?.phase);
    const journalOn = manager.settings.journal;

    const open = openSessions(manager, digests);
    const offerRecall = journalOn && !taskOpen;
    const progress = progressOf({
      digests,
      concepts: conceptsWith([
        ...digests.flatMap(({ lesson }) => lesson?.ownConcepts ?? []),
        ...own,
      ]),
      exercises: exercises.map(({ info }) => info),
      open,
      offerRecall,
      now: Date.now(),
    });
    const answers = digests.flatMap(({ practice = [] }) => practice);
    const questionsDue = missedAndDue(answers, Date.now()).length;
    return { ...progress, questionsDue, taskOpen, journalOn, unreadable };
  }

  /** One after another, so that a second click finds the card already rated. */
  record(recall: RecallAnswer): Promise<Refusal | undefined> {
    const saving = this.lastSave.then(() => this.save(recall));
    this.lastSave = saving.catch(() => undefined);
    return saving;
  }

  private async save({ answer: typed, ...recall }: RecallAnswer): Promise<Refusal | undefined> {
    const answer = typed.trim();
    if (answer === "") return refuse("bad-input", "Say in your own words what was wrong first.");
    if (answer.length > longestRecallAnswer) {
      return refuse(
        "bad-input",
        `An answer can have at most ${longestRecallAnswer} characters. Shorten it.`,
      );
    }
    const { journals, settings } = this.manager;
    if (!settings.journal) {
      return refuse(
        "not-offered",
        "The journal is off, so this cannot be scheduled. Turn on “socratic.journal” first.",
      );
    }
    const card = recallCards((await this.manager.digests.read()).digests).find(
      ({ session, obstacle }) => session === recall.session && obstacle === recall.obstacle,
    );
    if (!card)
      return refuse(
        "storage",
        "The journal that this bug came from is gone, so there is nothing to schedule.",
      );
    const time = Date.now();
    if (card.due > time) return undefined;

    const writer = journals.create((this.recallJournal ??= `${newSessionId(time)}-recall`));
    writer.append({ type: "recalled", time, ...recall, answer });
    writer.close();
    const { problem } = writer;
    if (problem === undefined) return undefined;
    writer.discard();
    this.recallJournal = undefined;
    return refuse(
      "storage",
      `Your answer was not saved: ${problem}. Put that right, then rate it again.`,
    );
  }
}
