import type { Care } from "./decision";
import type { Parts } from "./parts";
import type { TeachingRules } from "./rules";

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

const flatLine = "I'm here for the task whenever you want to carry on.";
const provocationsToNote = 3;

/** Journals the tag. Returns the fixed words that then stand in for anything the model wrote. */
export function noteCare(tag: Care, parts: Parts): string | undefined {
  const { log } = parts;
  const noted = tag === "provoking" && log.record.provocations + 1 >= provocationsToNote;
  log.add({ type: "care", tag, notedForTeacher: noted || undefined });
  if (tag === "safety") return safetyMessage(parts.rules());
  return tag === "provoking" ? flatLine : undefined;
}
