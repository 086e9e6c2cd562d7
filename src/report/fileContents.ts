import { handInFormat, parseHandIn } from "../classroom/handIn";
import { counted } from "../classroom/reportLabels";
import type { JournalEvent } from "../learning/events";
import { jsonName, kindOfText } from "./fileKinds";

export type ParseJournal = (text: string) => { events: JournalEvent[]; unreadable: number[] };

interface Contents {
  sessions: JournalEvent[][];
  learner?: string;
  withCode?: boolean;
  note?: string;
}

/** The tutoring sessions in a file of this name, and what is wrong with it. */
export function contentsOf(text: string, name: string, parseJournal: ParseJournal): Contents {
  if (!/\S/.test(text)) return { sessions: [], note: "It is empty." };
  const kind = kindOfText(text) ?? (jsonName.exec(name)?.[1] ? "journal" : undefined);
  if (kind === "preview") {
    return { sessions: [], note: "It is the preview of a hand-in. Ask for the .json file." };
  }
  if (kind !== "journal") {
    // A project has other JSON files, which are nobody's mistake.
    const meant = text.includes(`"${handInFormat}"`) || /socratic|hand-?in/i.test(name);
    return meant ? fromHandIn(text) : { sessions: [] };
  }
  const { events, unreadable } = parseJournal(text);
  // A journal of spaced recall is no tutoring session.
  const sessions = events.every(({ type }) => type === "recalled") ? [] : [events];
  if (unreadable.length === 0) return { sessions };
  return { sessions, note: aboutLines(text, unreadable, events.length > 0) };
}

function fromHandIn(text: string): Contents {
  const parsed = parseHandIn(text);
  if ("problem" in parsed) return { sessions: [], note: parsed.problem };
  const { learner, withCode, sessions: all } = parsed.handIn;
  const sessions = all.map(({ events }) => events).filter((events) => events.length > 0);
  const lost = `${counted(parsed.lost, "event")} could not be read. The rest was used.`;
  const note = parsed.lost > 0 ? lost : sessions.length === 0 ? "It holds no work." : undefined;
  return { sessions, learner: learner.name, withCode, note };
}

const mostLinesNamed = 5;

function aboutLines(text: string, unreadable: number[], usedTheRest: boolean): string {
  const rest = usedTheRest ? " The rest was used." : "";
  if (/^\s{0,9}\{\s?"v":\s?(?:[2-9]|\d\d)/m.test(text)) {
    return `A newer release wrote ${usedTheRest ? "part of it" : "it"}. Update Socratic Tutor to read it.${rest}`;
  }
  if (!usedTheRest) return "No line of it could be read. It may not be a journal.";
  const more = unreadable.length - mostLinesNamed;
  const lines = `${unreadable.slice(0, mostLinesNamed).join(", ")}${more > 0 ? ` and ${more} more` : ""}`;
  return `${unreadable.length === 1 ? "Line" : "Lines"} ${lines} could not be read.${rest}`;
}
