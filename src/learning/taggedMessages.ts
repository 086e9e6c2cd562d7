import { unreadAfter } from "../tutor/state/unreadMessages";
import type { JournalEvent } from "./events";

export type Message = Extract<JournalEvent, { type: "asked" | "checkpoint-answer" }>;

export function isMessage(event: JournalEvent): event is Message {
  return event.type === "checkpoint-answer" || (event.type === "asked" && Boolean(event.text));
}

/** Whether a model has now read the conversation. The built-in tutor names no state, and reads nothing. */
export function readsConversation(event: JournalEvent): boolean {
  if (event.type === "decided") return event.state !== undefined && !event.unread;
  return event.type === "said" && event.author === "model";
}

/** A care tag names no message, so this follows a session to know which ones it may be about. */
export class TaggedMessages {
  /** Written since the tutor last answered. */
  private latest: Message[] = [];
  private isAnswered = false;
  /** These may be far older, as after an outage. */
  private waiting: { message: Message; text: string; turn: number }[] = [];
  /** The call that rewrites an answer may still tag them, so they stay until the next message. */
  private justRead: Message[] = [];
  private turns = 0;
  private hasDecisions = false;

  add(event: JournalEvent): void {
    if (isMessage(event)) {
      if (this.isAnswered) this.latest = [];
      this.isAnswered = false;
      this.justRead = [];
      this.latest.push(event);
      if (!(event.type === "asked" && event.bare))
        this.waiting.push({ message: event, text: event.text ?? "", turn: this.turns });
      if (event.type === "asked") this.turns += 1;
    } else if (
      event.type === "checkpoint-evidence" ||
      event.type === "checkpoint-answer-withdrawn"
    ) {
      this.isAnswered = true;
      const answer = this.waiting.findLast(({ message }) => message.type === "checkpoint-answer");
      this.waiting = this.waiting.filter((it) => it !== answer);
    } else if (event.type === "decided") {
      this.hasDecisions = true;
      this.readConversation((before) => unreadAfter(event, before, this.turns));
    } else if (event.type === "said") {
      this.isAnswered = true;
      this.turns += 1;
      // A hand-in keeps no decisions.
      if (event.author === "model" && !this.hasDecisions) this.readConversation(() => []);
    }
  }

  /** No model has been shown these whole. */
  get unread(): Message[] {
    return this.waiting.map(({ message }) => message);
  }

  /** All that a tag given now casts doubt on. */
  get inDoubt(): Message[] {
    return [...new Set([...this.justRead, ...this.unread, ...this.latest])];
  }

  /** Those of them that the model may have been shown: the conversation, or one answer in a checkpoint. */
  get shownToModel(): Message[] {
    const last = this.latest.at(-1);
    return last?.type === "checkpoint-answer" && this.justRead.length === 0
      ? [last]
      : this.inDoubt.filter(({ type }) => type === "asked");
  }

  private readConversation(leftOf: (before: typeof this.waiting) => typeof this.waiting): void {
    const before = this.waiting.filter(({ message }) => message.type === "asked");
    const left = new Set(leftOf(before));
    const read = new Set(before.filter((it) => !left.has(it)));
    this.justRead.push(...[...read].map(({ message }) => message));
    this.waiting = this.waiting.filter((it) => !read.has(it));
  }
}
