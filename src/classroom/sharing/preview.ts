import type { JournalEvent } from "../../learning/events";
import { digest } from "../../learning/model/digest";
import { compactDiff } from "../../tutor/source/compactDiff";
import { tableText } from "../../tutor/steps/stepTable";
import { escapeMarkdown as text, fenced } from "../../tutor/text/markdown";
import type { HandIn } from "../handIn";
import { counted, headlineOf, localTime } from "../reportLabels";
import { leftOut } from "./unread";

export const previewHeading = "# Your hand-in";

/** Made from the hand-in itself, field by field, so that no text can go unseen. */
export function previewOf({ learner, withCode, sessions }: HandIn): string {
  const tags = sessions.flatMap(({ events }) => events.filter((event) => event.type === "care"));
  const tagList = [...new Set(tags.map(({ tag }) => tag))].join(", ");
  const facts = [
    `**${learner.pseudonym ? "Pseudonym" : "Name"}:** ${text(learner.name)}`,
    `**Work:** ${counted(sessions.length, "tutoring session")}`,
    withCode
      ? "**Code:** included, with its output and the steps of a failing check. What looks like a secret is masked."
      : "**Code:** left out, with its output. Code in a message is replaced.",
    `**Care tags:** ${tagList ? `${tagList}. They are the model's reading of your messages.` : "none."}`,
    tags.some(({ notedForTeacher }) => notedForTeacher) &&
      "**Noted for your teacher:** three or more messages in one session were tagged as provoking.",
    "**Never included:** what was sent to the model, and any message that was tagged as being about someone's safety.",
    `**Messages that no model has read:** only a model can tag one. What you wrote to the built-in tutor, or while the model was failing, shows as “${text(leftOut)}” unless you chose to include it.`,
  ];
  return `${[
    previewHeading,
    "Nothing has been saved or sent. This is what the file will hold.",
    facts.flatMap((fact) => (fact ? `- ${fact}` : [])).join("\n"),
    ...(learner.pseudonym ? ["Check that your name is not in your own words or code below."] : []),
    ...sessions.flatMap(({ events }) => sessionPreview(events)),
  ].join("\n\n")}\n`;
}

function sessionPreview(events: JournalEvent[]): string[] {
  const { title, startedAt } = digest(events);
  const files = new Map<string, string>();
  const entries = events.flatMap((event) => {
    const heading = `**${localTime(event.time).slice(-5)} ${headlineOf(event)}**`;
    if (event.type === "recorded" && event.table) {
      const [code = ""] = files.values();
      return [
        ...entry(heading, { ...event, table: undefined }),
        fenced(tableText(event.table, code)),
      ];
    }
    if (event.type !== "revision") return entry(heading, event);
    const before = files.get(event.path);
    files.set(event.path, event.code);
    return [`${heading} · ${text(event.path)}`, ...change(before, event.code)];
  });
  return [`## ${localTime(startedAt)} · ${text(title)}`, ...entries];
}

function change(before: string | undefined, code: string): string[] {
  if (code === "") return [];
  const diff = before ? compactDiff(before, code).text : "";
  // A diff cuts very long lines short.
  return [diff === "" || /…$/m.test(diff) ? fenced(code) : fenced(diff, "diff")];
}

/** Numbers that only tie one event to another. */
const links: ReadonlySet<string> = new Set(["id", "call", "obstacle"]);
const longestFact = 40;

function entry(heading: string, { type: _type, time: _time, ...fields }: JournalEvent): string[] {
  const facts: string[] = [];
  const passages: string[] = [];
  for (const [name, value] of leavesOf(fields, "")) {
    if (value.includes("\n")) passages.push(fenced(value));
    else if (value.length > longestFact) passages.push(`> *${name}:* ${text(value)}`);
    else facts.push(`${name}: ${text(value)}`);
  }
  return [[heading, ...new Set(facts)].join(" · "), ...passages];
}

function leavesOf(value: unknown, key: string): [name: string, value: string][] {
  if (Array.isArray(value)) return value.flatMap((item) => leavesOf(item, key));
  if (typeof value === "object" && value !== null) {
    return Object.entries(value).flatMap(([name, inner]) => leavesOf(inner, name));
  }
  if (value === undefined || value === "" || (typeof value === "number" && links.has(key))) {
    return [];
  }
  // A hand-in's URIs are only its files' names again.
  const name =
    key === "uri" ? "path" : key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return [[name, typeof value === "string" ? value : JSON.stringify(value)]];
}
