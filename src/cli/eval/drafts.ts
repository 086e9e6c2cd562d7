import { z } from "zod";
import { replies } from "../../tutor/builtin/questions";
import { textOrNull } from "../../tutor/model/decision";
import type { EventOf, Timed } from "../../tutor/state/events";

// What a model wrote, against what was shown. No event holds withheld words, so the meter keeps them.

export interface Written {
  /** On the learner's clock. */
  time: number;
  reply: string | null;
  questions: string[];
}

/** `held back` means that the learner was told so. With `lost`, they got neither. */
export type ReplyFate = "shown" | "rewritten" | "held back" | "lost";

const text = z.string().nullable().catch(null).transform(textOrNull);
const wordsSchema = z.object({ reply: text, answer: text, question: text, spare: text });

/** The engine may cut the end off a very long reply. */
const comparedLength = 1_000;

/** The words for the learner in any of a model's answers. */
export function writtenIn(value: unknown, time: number): Written {
  const words = wordsSchema.safeParse(value).data;
  return {
    time,
    reply: words?.reply ?? words?.answer ?? null,
    questions: [words?.question, words?.spare].flatMap((question) => question ?? []),
  };
}

/** What became of the first reply that the model wrote at a moment. Null if it wrote none. */
export function replyFate(
  written: Written[],
  said: EventOf<"said"> | undefined,
  events: Timed[],
): ReplyFate | null {
  const first = written.find(({ reply }) => reply !== null)?.reply;
  if (!first) return null;
  if (said?.reply?.startsWith(first.slice(0, comparedLength))) return "shown";
  if (said && !isOrphaned(written, said)) return "rewritten";
  const wasTold = events.some((it) => it.type === "said" && it.reply?.includes(replies.heldBack));
  return wasTold ? "held back" : "lost";
}

/** Whether a question that was first written under a reply is shown with none. */
export function isOrphaned(written: Written[], { reply, question }: EventOf<"said">): boolean {
  if (reply || !question) return false;
  return Boolean(written.find(({ questions }) => questions.includes(question))?.reply);
}
