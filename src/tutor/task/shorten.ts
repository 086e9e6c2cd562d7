import { limits } from "../limits";
import { clip } from "../text/clip";
import { sectionsOf, topicOf } from "./sections";
import { asksForWork, detailHeading, rulesHeading, statesRule } from "./taskWords";

export const shortenedNote = "(Shortened to fit. The original has more.)";

/** A sentence, an item of a list or a block of code, with the spacing after it. */
const piece =
  /^ *```[^]*?(?:\n *```|$(?![^]))\s*|[^]+?(?:[.!?](?<!^ *\d+.) +|。|\n\n+|\n(?= *(?:[-*+|#]|\d+[.)]|```))|$(?![^]))/gm;

/** A task that fits. Story goes first, then examples, and what is required goes last. */
export function shortenTask(task: string, most: number = limits.task): string {
  if (task.length <= most) return task;
  const ending = `\n\n${shortenedNote}`;
  const pieces = sectionsOf(task.replace(ending, "")).flatMap((section) =>
    (section.text.match(piece) ?? []).map((text) => ({
      text,
      weight: weightOf(text, topicOf(section)),
    })),
  );
  // The opening says what it is all about.
  for (const opening of pieces.slice(0, 2)) opening.weight = Math.max(opening.weight, 4);

  let room = most - ending.length;
  const kept = new Set<(typeof pieces)[number]>();
  const seen = new Set<string>();
  for (const it of pieces.toSorted((one, other) => other.weight - one.weight)) {
    // A piece that could never fit is cut, and one that is said again is needed once.
    if (it.text.length > most - ending.length) it.text = `${clip(it.text, most / 2)}\n`;
    if (it.text.length > room || seen.has(it.text.trim())) continue;
    room -= it.text.length;
    kept.add(it);
    seen.add(it.text.trim());
  }
  const text = pieces.flatMap((it) => (kept.has(it) ? it.text : [])).join("");
  return text.trim() + ending;
}

function weightOf(text: string, topic: string): number {
  if (text.trimStart().startsWith("```")) return 2;
  if (statesRule(text) || rulesHeading.test(topic)) return 5;
  if (asksForWork(text)) return 4;
  if (/^ *(?:[-*+] |\d+[.)] |#)|`/.test(text)) return 3;
  return detailHeading.test(topic) && topic !== "background" ? 1 : 0;
}
