import type { JournalEvent } from "./events";

type Message = Extract<JournalEvent, { type: "asked" | "checkpoint-answer" }>;

export function isMessage(event: JournalEvent): event is Message {
  return event.type === "checkpoint-answer" || (event.type === "asked" && Boolean(event.text));
}

/** Whether a model has now read the conversation. The built-in tutor names no state, and reads nothing. */
export function readsConversation(event: JournalEvent): boolean {
  if (event.type === "decided") return event.state !== undefined;
  return event.type === "said" && event.author === "model";
}

/** A care tag names no message, so this follows a session to know which ones it may be about. */
export class TaggedMessages {
  /** Written since the tutor last answered. */
  private latest: Message[] = [];
  private isAnswered = false;
  /** These may be far older, as after an outage. */
  private unread: Message[] = [];
  /** The call that rewrites an answer may still tag them, so they stay until the next message. */
  private isConversationRead = false;
  private isComplete = false;

  add(event: JournalEvent): void {
    if (isMessage(event)) {
      if (this.isAnswered) this.latest = [];
      if (this.isConversationRead) this.unread = this.unread.filter(({ type }) => type !== "asked");
      this.isAnswered = this.isConversationRead = false;
      this.latest.push(event);
      this.unread.push(event);
    } else if (
      event.type === "checkpoint-evidence" ||
      event.type === "checkpoint-answer-withdrawn"
    ) {
      this.isAnswered = true;
      this.unread = this.unread.filter((message) => message !== this.latest.at(-1));
    } else if (event.type === "completed" || event.type === "reopened") {
      this.isComplete = event.type === "completed";
    }
    if (event.type === "said") this.isAnswered = true;
    if (readsConversation(event)) this.isConversationRead = true;
  }

  /** All that a tag given now casts doubt on. */
  get inDoubt(): Message[] {
    return [...new Set([...this.unread, ...this.latest])];
  }

  /** Those of them that the model was shown: the conversation, or one answer in a checkpoint. */
  get shownToModel(): Message[] {
    return this.isComplete
      ? this.latest.slice(-1)
      : this.inDoubt.filter(({ type }) => type === "asked");
  }
}
