import type { Care } from "../model/decision";
import type { SessionContext } from "../state/sessionContext";
import type { TeachingRules } from "../rules";

/** It does not probe, promises no secrecy, and does not say that anyone has been told. */
export function safetyMessage({ contact }: TeachingRules): string {
  return [
    "That sounds serious, and people matter more than this exercise.",
    "Please talk to an adult you trust, such as a teacher, a counsellor or someone in your family.",
    contact && `Your course's contact: ${contact}.`,
    "If anyone is in danger now, call your local emergency number.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** The few English phrases that get that message even with no model. They are not tagged, and raise no alert. */
export function showsPlainHarm(words: string): boolean {
  return /\b(?:(?:kill|hurt|harm|cut)(?:ing|ting)? myself|suicid|want to die|end my life)/i.test(
    words,
  );
}

const flatLine = "I'm here for the task whenever you want to carry on.";
const provocationsToNote = 3;

/** Journals the tag. Returns the fixed words that then stand in for anything the model wrote. */
export function noteCare(tag: Care, context: SessionContext): string | undefined {
  const { log } = context;
  const noted = tag === "provoking" && log.record.provocations + 1 >= provocationsToNote;
  log.add({ type: "care", tag, notedForTeacher: noted || undefined });
  if (tag === "safety") return safetyMessage(context.rules());
  return tag === "provoking" ? flatLine : undefined;
}
