import { conceptById, type Concept } from "../../learning/concepts";
import type { Course } from "./schema";

/** A course's concepts, in full. An entry with a shipped id adds to that concept. */
export function ownConcepts({ name, concepts = [] }: Course): Concept[] {
  return concepts.map((entry) => {
    const shipped = conceptById(entry.id);
    return {
      ...shipped,
      id: entry.id,
      title: entry.title ?? shipped?.title ?? entry.id,
      subject: shipped?.subject ?? entry.subject?.toLowerCase() ?? name,
      summary: entry.summary ?? shipped?.summary ?? "",
      prerequisites: shipped?.prerequisites ?? entry.prerequisites ?? [],
      misconceptions: [...(entry.misconceptions ?? []), ...(shipped?.misconceptions ?? [])],
    };
  });
}
