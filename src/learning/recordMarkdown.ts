import { escapeMarkdown as text, fenced } from "../tutor/text/markdown";
import { maskSecrets } from "../tutor/source/secrets";
import {
  completionNames,
  levelNames,
  markings,
  outcomeInWords,
  stageNames,
  verdictInWords,
  versionInWords,
} from "./checkpoint/wording";
import type { ReasoningRecord } from "./reasoningRecord";

export { levelNames, stageNames };

/** As a teacher's report and gradebook have them. */
export const resultNames: Record<ReasoningRecord["result"], string> = {
  met: "Met",
  "not-met": "Not met",
  predicted: "Predictions, marked by running",
  "self-checked": "Self-checked, with no credit",
  skipped: "No checkpoint was taken",
};

export function recordAsMarkdown(record: ReasoningRecord): string {
  const { language, steps, level } = record;
  const moves = steps.flatMap(({ answers, change }, index) => {
    const parts = [
      ...answers.map((answer) => `> ${text(answer)}`),
      ...(change ? [fenced(change, "diff")] : []),
    ];
    return parts.length > 0 ? [`After help ${index + 1}:`, ...parts] : [];
  });
  const help = [
    steps
      .map(
        ({ help: words, rung }, index) => `${index + 1}. ${text(words)}${rung ? ` (${rung})` : ""}`,
      )
      .join("\n") || "The tutor asked nothing.",
    record.sawReference && "A reference approach was shown.",
    record.otherSurfaces.length > 0 &&
      `The tutor's words also went to places that it cannot clear: ${text(record.otherSurfaces.join("; "))}.`,
  ];
  const sections: [string, (string | false | undefined)[]][] = [
    ["The task", [record.task && fenced(record.task)]],
    ["First attempt", [record.firstAttempt && fenced(record.firstAttempt, language)]],
    ["The gap", [record.gap && `${text(record.gap)} (The model's reading.)`]],
    ["Help given", help],
    ["The learner's own moves", moves],
    [
      "Where they landed",
      [
        fenced(record.finalCode, language),
        record.completion ? completionNames[record.completion] : "Not completed.",
        record.assisted && "Recorded as assisted.",
      ],
    ],
    ["Checkpoint", checkpoint(record)],
    [
      "Result",
      [
        `**${outcomeInWords({ ...record, level: undefined })}**`,
        level && record.bar && `${levelNames[level]}: ${text(record.bar)}`,
      ],
    ],
  ];
  const body = sections.flatMap(([title, parts]) =>
    parts.some(Boolean) ? [`## ${title}`, ...parts.filter(Boolean)] : [],
  );
  return maskSecrets(
    `${[`# Reasoning record${record.title ? `: ${text(record.title)}` : ""}`, ...body].join("\n\n")}\n`,
  );
}

function checkpoint(record: ReasoningRecord): string[] {
  const tables = record.inspection.flatMap(({ title, stages }) => {
    const rows = stages.map((found) => {
      const { headline, notes } = verdictInWords(found);
      const said = notes.flatMap(({ lead, words }) => [lead, words && `“${words}”`]);
      return `| ${stageNames[found.stage]} | ${headline} | ${text(said.filter(Boolean).join(" "))} |`;
    });
    return [
      `### ${text(title)}`,
      ["| Stage | Verdict | The learner's words |", "| --- | --- | --- |", ...rows].join("\n"),
    ];
  });
  return [
    ...tables,
    ...record.selfChecks.flatMap(({ stage, prompt, answer }) => [
      `**${stageNames[stage]}.** ${text(prompt)}`,
      `> ${text(answer)}`,
    ]),
    ...record.explained.map((it) => `**Explained by the tutor.** ${text(it.text)}`),
    ...record.predictions.flatMap((it) => [
      `${markings[it.result].mark} **${versionInWords(it)}.** ${text(it.question)}`,
      ...(it.said ? [`> ${text(it.said)}`] : []),
      text(it.fact),
    ]),
  ];
}
