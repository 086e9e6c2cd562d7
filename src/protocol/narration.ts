import { lastTutorTurn, type TutorTurn } from "./clientHelpers";
import { spokenWords } from "./markdown";
import type { View } from "./methods";

/** Decides, view by view, when to start reading the tutor's words and when to fall silent. */
export class Narration {
  private session: string | undefined;
  private heard = 0;
  private current: TutorTurn | undefined;

  next(view: View | undefined): { say: string } | "stop" | undefined {
    const turn = lastTutorTurn(view);
    if (view?.id !== this.session) {
      // A restored session arrives with its dialogue, which has been heard before.
      this.session = view?.id;
      this.heard = turn?.id ?? 0;
      this.current = undefined;
      return "stop";
    }
    const isLast =
      view?.phase === (turn?.afterTask ? "complete" : "active") && turn === view.dialogue.at(-1);
    const stands = isLast && (!turn?.question || view.question?.id === turn.id);
    if (turn && turn.id > this.heard) {
      this.heard = turn.id;
      if (stands) {
        this.current = turn;
        return { say: spokenWords(turn) };
      }
    }
    if (stands || !this.current) return undefined;
    this.current = undefined;
    return "stop";
  }
}
