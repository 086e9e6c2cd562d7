import { type SessionRecord } from "../state/record";
import type { Snapshot } from "../state/sessionFiles";
import { escapeMarkdown, fenced } from "../text/markdown";
import { maskSecrets } from "../source/secrets";
import { wordsOfTurn } from "../dialogue/turnText";

/** What the learner tried, in Markdown, to take to a teacher. No model has a hand in it. */
export function teacherSummary(record: SessionRecord, snapshot: Snapshot): string {
  const changes = record.trace.flatMap(({ diff }) => (diff ? [fenced(diff, "diff")] : []));
  const { run, checks } = record;
  const failing = checks?.report.failures.map(({ input }) => `- Fails: ${escapeMarkdown(input)}`);
  const sections: [string, string[]][] = [
    ["The task", record.task ? [fenced(record.task.text)] : []],
    [
      "My code now",
      snapshot.files.flatMap(({ path, text, language }) => [
        escapeMarkdown(path),
        fenced(text, language),
      ]),
    ],
    [
      "My plan",
      record.plan.map(({ text, done }) => `- [${done ? "x" : " "}] ${escapeMarkdown(text)}`),
    ],
    ["My latest changes", changes.slice(-6)],
    ["My last run", run ? [`Exit status: ${run.exitCode ?? "unknown"}`, fenced(run.output)] : []],
    ["Checks", checks ? [`Result: ${checks.report.outcome}`, ...(failing ?? [])] : []],
    [
      "What the tutor and I said",
      record.dialogue.map(
        (turn) =>
          `**${turn.role === "tutor" ? "Tutor" : "Me"}:** ${escapeMarkdown(wordsOfTurn(turn))}`,
      ),
    ],
    ["What I want to ask", ["_Write your question here._"]],
  ];
  const body = sections.flatMap(([title, parts]) =>
    parts.length > 0 ? [`## ${title}`, ...parts] : [],
  );
  return maskSecrets(`${["# Where I am stuck", ...body].join("\n\n")}\n`);
}
