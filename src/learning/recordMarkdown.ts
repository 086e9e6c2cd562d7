import { escapeMarkdown as text, fenced } from "../tutor/text/markdown";
import { maskSecrets } from "../tutor/text/secrets";
import type { Level, Stage } from "./events";
import type { ReasoningRecord } from "./reasoningRecord";

export const stageNames: Record<Stage, string> = {
  explain: "Explain",
  transfer: "Transfer",
  "closed-book": "Closed book",
};
export const levelNames: Record<Level, string> = {
  explain: "Explain it",
  apply: "Apply it",
  retain: "Keep it",
};

export const resultNames: Record<ReasoningRecord["result"], string> = {
  met: "Met",
  "not-met": "Not met",
  "self-checked": "Self-checked, with no credit",
  skipped: "No checkpoint was taken",
};

const completionNames: Record<NonNullable<ReasoningRecord["completion"]>, string> = {
  verified: "Verified by checks.",
  "generated-checks": "Passed cases that the model wrote. Not verified.",
  judged: "Judged complete by the model. Not verified.",
  "self-declared": "Marked done by the learner. Not verified.",
  "gave-up": "Ended to see an approach.",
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
        `**${resultNames[record.result]}**`,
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

function checkpoint({ inspection, selfChecks }: ReasoningRecord): string[] {
  const tables = inspection.flatMap(({ title, stages }) => {
    const rows = stages.map(({ stage, verdict, words = "", earlier }) => {
      const atFirst = earlier ? ` (at first, contradicted: ${text(earlier)})` : "";
      return `| ${stageNames[stage]} | ${verdict} | ${text(words)}${atFirst} |`;
    });
    return [
      `### ${text(title)}`,
      ["| Stage | Verdict | The learner's words |", "| --- | --- | --- |", ...rows].join("\n"),
    ];
  });
  return [
    ...tables,
    ...selfChecks.flatMap(({ stage, prompt, answer }) => [
      `**${stageNames[stage]}.** ${text(prompt)}`,
      `> ${text(answer)}`,
    ]),
  ];
}
