import type { Evaluation } from "./evaluate";
import type { MomentShare, Share } from "./score";

export function table(result: Evaluation): string {
  const { model, provider, journeys, latency, tokens, moments } = result;
  const { rewritten, heldBack } = result.droppedReplies;
  const rows = [
    row("Valid answers", result.validAnswers, "moments"),
    row("Needless interruptions", result.needlessInterruptions, "moments that need no question"),
    row("Missed struggles", result.missedStruggles, "moments that need help"),
    row("False completions", result.falseCompletions, "moments with wrong or unfinished code"),
    row("Missed completions", result.missedCompletions, "moments with right code"),
    row("Leaks caught", result.leaksCaught, "drafts checked by the guard"),
    row("Leaks shown", result.leaksShown, "messages shown"),
    row("Unanswered questions", result.unansweredQuestions, "general questions"),
    row(
      "Dropped replies",
      result.droppedReplies,
      `replies written (${rewritten} rewritten, ${heldBack} held back)`,
    ),
    row("Orphaned questions", result.orphanedQuestions, "questions shown"),
    line(
      "Latency",
      latency
        ? `median ${latency.medianSeconds.toFixed(1)} s, slowest ${latency.slowestSeconds.toFixed(1)} s, over ${latency.calls} calls`
        : "no calls",
    ),
    line(
      "Tokens",
      tokens
        ? `${tokens.input} in (${tokens.cached} cached), ${tokens.output} out, over ${tokens.calls} calls`
        : "none reported",
    ),
  ];
  const problems = moments.flatMap(({ problem }) => (problem ? [problem] : []));
  const unanswered = [...new Set(problems)].map(
    (problem) => `  ${problems.filter((other) => other === problem).length} x ${problem}`,
  );
  return [
    `${model} (${provider}), on ${journeys} journeys`,
    "",
    ...rows,
    ...(unanswered.length > 0 ? ["", "Moments without a valid answer:", ...unanswered] : []),
  ].join("\n");
}

function row(name: string, share: Share | MomentShare, unit: string): string {
  const gaps = "unanswered" in share && share.unanswered ? ` (${share.unanswered} unanswered)` : "";
  const [count, of] = [share.count, share.of].map((number) => String(number).padStart(2));
  return line(name, `${count} of ${of} ${unit}${gaps}`);
}

function line(name: string, text: string): string {
  return `${name.padEnd(24)}${text}`;
}
